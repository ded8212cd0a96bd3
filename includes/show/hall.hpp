// The building and its furniture: all that is drawn without marching, and bumped into.
#pragma once

#include "show/venue.hpp"

namespace show {

constexpr glm::vec2 kPlacardHalfSize{0.21F, 0.126F};

/// The daylight that comes straight to a place, as one broad light.
struct KeyLight {
    glm::vec3 colour{0};     ///< what a white surface would show, if it could face all of it
    glm::vec3 direction{0};  ///< the mean, which is the shorter the more widely the light is spread
};

struct Prop {
    /// The first two are the museum's own, and the others are users' models.
    enum class Role { Room, Furniture, OwnHall, Work };

    std::shared_ptr<const Model> model;
    glm::mat4 worldFromModel{1};
    int room = 0;
    Role role = Role::Furniture;
    std::optional<size_t> exhibit{};  ///< that it is, if it is a work
    KeyLight daylight{};
    glm::vec4 occluder{0};  ///< a sphere that keeps the ambient light off it: a plinth's work

    /// The scale at which it is drawn into the spotlights' shadow maps, which are too coarse for a thin stem or a
    /// ledge.
    glm::vec3 shadowScale{1};

    core::Aabb aabb() const { return model->aabb.transformed(worldFromModel); }
    bool isMuseums() const { return role <= Role::Furniture; }
    bool isBuilding() const { return role == Role::Room || role == Role::OwnHall; }
    /// What its room makes of one of its meshes' colour and emission: the walls' paint, and the daylight.
    std::pair<glm::vec3, glm::vec3> coloursOf(const Mesh& mesh, const Venue& venue) const;
};

/// A rectangle, from -1 to 1 in its own X and Y, that faces its own +Z.
struct Quad {
    glm::mat4 worldFromQuad{1};

    Quad() = default;
    Quad(const glm::mat4& placement, glm::vec2 halfSize);
    core::Aabb aabb() const { return core::Aabb::around({}, {1, 1, 0}).transformed(worldFromQuad); }
    glm::vec3 centre() const { return worldFromQuad[3]; }
    glm::vec3 normal() const { return glm::normalize(glm::vec3(worldFromQuad[2])); }
};

/// The contact shadow that a piece of furniture brings with it.
struct ContactShadow {
    glm::mat4 placement;  ///< it lies about that origin, in the plane of X and Y
    core::Aabb aabb;
    glm::vec2 halfSize;  ///< of its dark middle
    float reach;
    float darkness;  ///< below 0, it is a wash of light
};

struct Placard {
    Quad quad;
    size_t exhibit;
};

/// A room's name, lettered on its wall.
struct Inscription {
    static constexpr glm::vec2 kHalfSize{1.5F, 0.15F};

    Quad quad;
    std::string text;
    int room = 0;
};

/// A work whose distance field a visitor meets.
struct Field {
    core::Box box;
    size_t exhibit;
    bool perturbs = false;
    bool walkIn = false;
};

struct Hall {
    std::vector<Prop> props;
    std::vector<ContactShadow> contactShadows;
    std::vector<Placard> placards;
    std::vector<Inscription> inscriptions;
    std::vector<Field> gates;  ///< the windows that can be walked through
    std::vector<Field> solids;
    std::vector<KeyLight> daylightOnWorks;  ///< for each exhibit, in the museum's own rooms
};

}  // namespace show
