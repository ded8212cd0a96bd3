// For a panel: the spectrum that the works hear, and the switch that silences it.
#pragma once

#include "audio/spectrum.hpp"
#include "render/frame.hpp"

namespace app {

class SoundMeter {
public:
    void show(render::Frame& frame);

private:
    std::optional<audio::Analyser> analyser_;
};

}  // namespace app
