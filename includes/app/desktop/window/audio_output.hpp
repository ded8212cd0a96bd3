// The window's sound: the track and the works' sound passes, mixed and played in step with the gallery's clock.
#pragma once

#include "app/desktop/window/audio_input.hpp"
#include "app/desktop/window/viewer_state.hpp"
#include "player/works/works.hpp"

namespace app {

class AudioOutput : core::Pinned {
public:
    /// With `listen`, the frame's sound becomes the live input, which is never played.
    AudioOutput(ViewerState& viewer, bool listen);
    ~AudioOutput();

    /// Fills the device's queue. Call it before each frame. `running` is false while the clock stands.
    void update(const player::Works& works, bool running);

private:
    void open();

    ViewerState& viewer_;
    std::optional<AudioInput> input_;
    std::optional<uint32_t> device_;       // none until there is something to play, and 0 if no device opens
    std::pair<bool, bool> queuedSources_;  // whether the queue holds the track, and the sound passes
    int64_t next_ = 0;                     // the stereo pair of the clock that follows the queue
};

}  // namespace app
