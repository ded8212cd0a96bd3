// The flights of a dive into a solid: towards a point of its surface, and back out by the way that the visitor came.
#pragma once

#include "scene/navigation/visitor.hpp"

namespace scene {

class Dive {
public:
    /// Turns to face the point, and covers nine tenths of the way to it.
    void flyTowards(const Camera& from, glm::dvec3 point);
    /// It ends `distance` from the box's middle, or as far as the hall allows, and facing that middle.
    void flyOut(Visitor from, std::optional<Closeness> close, const Box& box, float distance, const Hall& hall);
    void stop() { path_.clear(); }
    bool isFlying() const { return !path_.empty(); }

    /// Once a frame, after the visitor's own move.
    void advance(Visitor& visitor, float seconds, const Hall& hall, const Probe& probe);

private:
    /// A pose, and the radius of the empty sphere round it.
    struct Crumb {
        Camera camera;
        float clearance;
    };

    void start(std::vector<Camera> path, float seconds, bool collides);
    void extendTrail(const Camera& camera, std::optional<Closeness> close);

    std::vector<Crumb> trail_;
    std::vector<Camera> path_;  // of the flight under way; each leg takes the same time
    float seconds_ = 0;
    float elapsed_ = 0;
    bool collides_ = false;
};

}  // namespace scene
