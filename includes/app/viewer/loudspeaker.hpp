// The window's sound: the track that it plays or the input that it listens to, and the works' own voices.
#pragma once

#include "app/viewer/viewer_state.hpp"
#include "audio/listener.hpp"
#include "audio/player.hpp"
#include "audio/stream.hpp"
#include "render/works/works.hpp"

namespace app {

class Loudspeaker {
public:
    /// With --listen, the frame's sound becomes the live input.
    Loudspeaker(const Options& options, ViewerState& viewer);

    /// Once a frame, before it is drawn. `running` is false while the clock stands.
    void update(const render::Works& works, bool running);

private:
    void playTrack(bool running);

    ViewerState& viewer_;
    std::optional<audio::Listener> listener_;
    std::optional<audio::Player> player_;
    std::optional<audio::Stream> voices_;
};

}  // namespace app
