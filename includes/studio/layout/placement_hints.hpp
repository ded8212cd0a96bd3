// What a gallery file asks for a work's place and furniture. The layout decides the rest.
#pragma once

#include "core/error.hpp"

namespace studio {

/// A room's walls, as a visitor sees them on coming into a room.
enum class Wall { Left, Right, Far, Near };
inline const std::vector<std::string> kWallNames{"left", "right", "far", "near"};

struct PlacementHints {
    core::Location where{};
    std::optional<glm::dvec3> position{};
    std::optional<glm::vec3> light{};
    std::optional<float> size{};
    std::optional<float> turn{};
    std::optional<int> room{};
    std::optional<Wall> wall{};
    std::optional<float> along{};   ///< metres from that wall's left end, for someone who faces it
    std::optional<float> height{};  ///< of its middle, unless it has a position
    bool plinth = true;
    bool frame = true;
    bool placard = true;
    /// Metres from its middle: along its own X and Y if it hangs, and along its own X and Z if it stands.
    std::optional<glm::vec2> placardAt{};
    std::optional<float> placardWidth{};
    std::optional<std::string> title{}, about{};  ///< on the placard, in place of the work's own
    std::optional<glm::vec2> viewpoint{};         ///< metres from its middle, along its own X and Z
    std::optional<glm::vec2> focus{};  ///< metres from its middle, rightwards and upwards as the viewpoint sees it
    bool walkIn = false;

    /// Whether the work does not leave its place to the layout.
    bool isFixed() const { return position || along; }

    bool operator==(const PlacementHints&) const = default;
};

}  // namespace studio
