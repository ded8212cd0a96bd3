// Shares a moving frame's rays among the works that it shows. The quality fixes how many there are, so a frame does
// the same work on every machine.
#pragma once

#include "player/frame/frame.hpp"
#include "player/frame/portal_culler.hpp"

namespace player {

class RayBudget {
public:
    /// One work's claim on the rays.
    struct Claim {
        size_t exhibit;
        ScreenRect rect;         ///< the part of the view that its rays cover
        float rayCost = 1;       ///< against that of a solid's ray
        bool gathers = false;    ///< it stands unchanged, and gathers its rays over many frames
        bool gathered = false;   ///< it has done so, and only follows the light
        bool thinParts = false;  ///< sparse rays would break it into dots
    };

    struct Share {
        float pixelsPerRay;         ///< along each side; never less than 1
        std::optional<int> turn{};  ///< the parity of the frames in which its last layer may do
    };

    enum class Pace { MovingAlone, MovingInHall, Standing };

    /// Without claims, every work has the spacing of one that fills the view.
    RayBudget(const Quality& quality, Pace pace = Pace::MovingAlone, std::vector<Claim> claims = {});

    Share shareOf(size_t exhibit) const { return shares_.contains(exhibit) ? shares_.at(exhibit) : Share{sparsest_}; }

private:
    float sparsest_;
    std::map<size_t, Share> shares_;
};

}  // namespace player
