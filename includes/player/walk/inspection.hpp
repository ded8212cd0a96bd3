// Looking at one work up close: circling it, and zooming towards it.
#pragma once

#include "player/walk/visitor.hpp"
#include "show/exhibit.hpp"

namespace player {

struct Inspection {
    const show::Exhibit& exhibit;
    Visitor& visitor;
    const show::Hall& hall;
    const SdfQuery& sdfQuery;

    /// The distance from the work's middle at which it fills a view of that shape, in metres.
    float framingDistance(float aspect) const;
    /// Puts the visitor there.
    void approach(float aspect) const;
    /// What to circle: the work's middle, or from within a solid's box, the surface ahead.
    glm::dvec3 pivot() const;
    /// Circles the pivot by a yaw and a pitch. It does nothing where something is in the way.
    void orbit(glm::dvec3 pivot, glm::vec2 angles) const;
    /// Each notch takes the same share of the way to the work.
    void zoom(float notches) const;
};

}  // namespace player
