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
        bool animated = false;   ///< its history is short even while the visitor stands
        bool thinParts = false;  ///< sparse rays would break it into dots
    };

    /// Without claims, every work has the spacing of one that fills the view.
    RayBudget(const Quality& quality, bool standing = false, const std::vector<Claim>& claims = {});

    /// Along each side; never less than 1.
    float pixelsPerRay(size_t exhibit) const { return spacings_.contains(exhibit) ? spacings_.at(exhibit) : sparsest_; }

private:
    float sparsest_;
    std::map<size_t, float> spacings_;
};

}  // namespace player
