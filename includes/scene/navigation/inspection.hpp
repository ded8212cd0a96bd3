// Looking at one work up close: circling it, and zooming towards it.
#pragma once

#include "scene/navigation/visitor.hpp"

namespace scene {

struct Inspection {
    const Exhibit& exhibit;
    Visitor& visitor;
    const Hall& hall;
    const Probe& probe;

    /// From its middle to where it fills a view of that shape, in metres.
    float framingDistance(float aspect) const;
    /// Puts the visitor there.
    void approach(float aspect) const;
    /// What to circle: the work's middle, or from within a solid's box, the surface ahead.
    glm::dvec3 pivot() const;
    /// By a yaw and a pitch. It does nothing where something is in the way.
    void orbit(glm::dvec3 pivot, glm::vec2 angles) const;
    /// Each notch takes the same share of the way to the work.
    void zoom(float notches) const;
};

}  // namespace scene
