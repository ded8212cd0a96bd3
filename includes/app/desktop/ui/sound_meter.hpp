// A widget with the spectrum that the works hear, and the switch that silences it.
#pragma once

#include "player/frame/frame.hpp"
#include "player/sound/spectrum.hpp"

namespace app {

class SoundMeter {
public:
    void show(player::Frame& frame);

private:
    std::optional<player::Analyser> analyser_;
};

}  // namespace app
