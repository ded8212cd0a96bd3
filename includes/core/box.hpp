// Axis-aligned and oriented bounding boxes.
#pragma once

#include <limits>

#include "core/prelude.hpp"

namespace core {

/// An axis-aligned bounding box. It starts empty.
struct Aabb {
    glm::vec3 low{std::numeric_limits<float>::max()};
    glm::vec3 high{std::numeric_limits<float>::lowest()};

    static Aabb around(glm::vec3 centre, glm::vec3 halfSize) { return {centre - halfSize, centre + halfSize}; }

    bool empty() const { return glm::any(glm::greaterThan(low, high)); }
    void include(glm::vec3 point);
    bool overlaps(const Aabb& other) const;
    bool contains(const Aabb& other) const;
    glm::vec3 centre() const { return (low + high) / 2.F; }
    std::array<glm::vec3, 8> corners() const;
    Aabb transformed(const glm::mat4& transform) const;

    /// Conservative frustum culling: false only when the whole box lies outside one side plane, or behind the eye.
    bool mayShow(const glm::mat4& clipFromHere) const;
};

/// A box about its own origin, scaled evenly, turned about the vertical and moved into the world.
struct Box {
    glm::vec3 halfSize{1};  ///< in its own units
    glm::vec3 centre{0};
    float turn = 0;           ///< degrees, anticlockwise from above
    float scale = 1;          ///< metres for each of its own units
    glm::vec3 centreRest{0};  ///< what a float leaves out of the centre that the gallery file gives

    void moveTo(glm::dvec3 point);
    glm::mat4 worldFromObject() const;
    glm::dmat4 preciseWorldFromObject() const;
    /// Both conversions work in doubles, and answer in the precision of their argument.
    template <typename Real = float>
    glm::vec<3, Real> toWorld(glm::vec<3, Real> point) const {
        return preciseWorldFromObject() * glm::dvec4(point, 1);
    }
    template <typename Real = float>
    glm::vec<3, Real> toObject(glm::vec<3, Real> point) const {
        const glm::dmat4 placement = preciseWorldFromObject();
        return (glm::dvec3(point) - glm::dvec3(placement[3])) * glm::dmat3(placement) / (double{scale} * scale);
    }
    /// The box's longest side, in metres.
    float size() const { return 2 * scale * std::max({halfSize.x, halfSize.y, halfSize.z}); }
    Aabb own() const { return {-halfSize, halfSize}; }
    Aabb inWorld() const { return own().transformed(worldFromObject()); }

    /// The distance from the point to the box, in metres; 0 inside.
    float distanceTo(glm::dvec3 point) const;
    /// Whether the point is within `metres` of the box. A bounding sphere rejects distant points first.
    bool isWithin(float metres, glm::dvec3 point) const {
        return glm::distance(glm::vec3(point), centre) < metres + scale * glm::length(halfSize) &&
               distanceTo(point) < metres;
    }
};

}  // namespace core
