#include "core/box.hpp"

#include "core/camera.hpp"

namespace core {

void Aabb::include(glm::vec3 point) {
    low = glm::min(low, point);
    high = glm::max(high, point);
}

bool Aabb::overlaps(const Aabb& other) const {
    return glm::all(glm::lessThan(low, other.high)) && glm::all(glm::lessThan(other.low, high));
}

bool Aabb::contains(const Aabb& other) const {
    return glm::all(glm::lessThanEqual(low, other.low)) && glm::all(glm::lessThanEqual(other.high, high));
}

std::array<glm::vec3, 8> Aabb::corners() const {
    std::array<glm::vec3, 8> all{};
    for (int i = 0; i < 8; ++i) all[i] = glm::mix(low, high, glm::bvec3(i & 1, i & 2, i & 4));
    return all;
}

Aabb Aabb::transformed(const glm::mat4& transform) const {
    Aabb result;
    for (const glm::vec3 corner : corners()) result.include(transform * glm::vec4(corner, 1));
    return result;
}

bool Aabb::mayShow(const glm::mat4& clipFromHere) const {
    glm::vec4 deepestInside(-1);
    bool ahead = false;
    for (const glm::vec3 corner : corners()) {
        const glm::vec4 clip = clipFromHere * glm::vec4(corner, 1);
        deepestInside = glm::max(deepestInside, clip.w + glm::vec4(clip.x, -clip.x, clip.y, -clip.y));
        ahead = ahead || clip.w > 0;
    }
    return ahead && glm::all(glm::greaterThanEqual(deepestInside, glm::vec4(0)));
}

glm::mat4 Box::worldFromObject() const {
    return glm::scale(glm::rotate(glm::translate(glm::mat4(1), centre), glm::radians(turn), kUp), glm::vec3(scale));
}

glm::dmat4 Box::preciseWorldFromObject() const {
    const double cosine = scale * std::cos(glm::radians(double{turn}));
    const double sine = scale * std::sin(glm::radians(double{turn}));
    return {{cosine, 0, -sine, 0},
            {0, scale, 0, 0},
            {sine, 0, cosine, 0},
            {glm::dvec3(centre) + glm::dvec3(centreRest), 1}};
}

void Box::moveTo(glm::dvec3 point) {
    for (int axis = 0; axis < 3; ++axis) {
        // Without volatile, gcc 12 vectorises the two conversions and then cancels them.
        const volatile auto rounded = static_cast<float>(point[axis]);
        centre[axis] = rounded;
        centreRest[axis] = static_cast<float>(point[axis] - rounded);
    }
}

float Box::distanceTo(glm::dvec3 point) const {
    return scale * glm::length(glm::max(glm::vec3(glm::abs(toObject(point)) - glm::dvec3(halfSize)), 0.F));
}

}  // namespace core
