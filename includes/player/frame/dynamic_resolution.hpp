// What `--quality auto` means: a ladder of qualities, climbed by the frames' measured times.
#pragma once

#include <deque>

#include "player/frame/frame.hpp"

namespace player {

class DynamicResolution {
public:
    /// The quality stays `fixed`, if that is given. A `software` driver starts lower, and never gets the detailed hall.
    DynamicResolution(std::optional<Quality> fixed, bool software);

    Quality quality() const;
    /// How long the drawing of a frame at that quality took, and whether the camera stood still for it. A visitor
    /// who prefers a `sharp` picture to a smooth one allows each frame twice the time.
    void note(double seconds, bool standing = false, bool sharp = false);

private:
    std::optional<Quality> fixed_;
    bool software_;
    int rung_;
    std::deque<double> times_;  // at this rung, the latest last
};

}  // namespace player
