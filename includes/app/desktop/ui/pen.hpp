// Draws lines and marks of the world over the picture, and under the panels.
#pragma once

#include <imgui.h>

#include "player/frame/frame.hpp"

namespace app {

struct Pen {
    const player::Frame& frame;
    ImU32 colour;
    float width = 0.13F * ImGui::GetFontSize();

    /// The part of the line that is behind the near plane is left out.
    void line(glm::dvec3 from, glm::dvec3 to) const;
    void box(const core::Box& box) const;
    /// `across` and `up` are two radii at a right angle.
    void circle(glm::dvec3 centre, glm::dvec3 across, glm::dvec3 up) const;
    void dot(glm::dvec3 point, float radius) const;
    void label(glm::dvec3 point, const std::string& text) const;
};

}  // namespace app
