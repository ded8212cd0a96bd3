// The flights of a dive into a solid: towards a point of its surface, and back out by the way that the visitor came.
#pragma once

#include "player/walk/visitor.hpp"

namespace player {

class Dive {
public:
    /// Turns to face the point, and covers nine tenths of the way to it.
    void flyTowards(const core::Camera& from, glm::dvec3 point);
    /// The flight ends `distance` from the box's middle, or as far as the hall allows, and facing that middle.
    void flyOut(Visitor from, std::optional<Closeness> close, const core::Box& box, float distance,
                const show::Hall& hall);
    void stop() { path_.clear(); }
    bool isFlying() const { return !path_.empty(); }

    /// Carries the flight on. Call it once a frame, after the visitor's own move.
    void advance(Visitor& visitor, float seconds, const show::Hall& hall, const SdfQuery& sdfQuery);

private:
    /// A pose, and the radius of the empty sphere round it.
    struct Waypoint {
        core::Camera camera;
        float clearance;
    };

    void start(std::vector<core::Camera> path, float seconds, bool collides);
    void extendTrail(const core::Camera& camera, std::optional<Closeness> close);

    std::vector<Waypoint> trail_;
    std::vector<core::Camera> path_;  // of the flight under way; each leg takes the same time
    float seconds_ = 0;
    float elapsed_ = 0;
    bool collides_ = false;
};

}  // namespace player
