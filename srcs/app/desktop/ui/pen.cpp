#include "app/desktop/ui/pen.hpp"

#include "app/desktop/ui/gui.hpp"

namespace app {
namespace {

/// The point's place in the window, or nothing where the point is behind the eye.
std::optional<ImVec2> inWindow(glm::dvec3 point, const player::Frame& frame) {
    const auto inPicture = frame.camera.project(point, frame.aspect());
    if (!inPicture) return std::nullopt;
    const glm::vec2 at = Gui::inWindow(*inPicture);
    return ImVec2(at.x, at.y);
}

}  // namespace

void Pen::line(glm::dvec3 from, glm::dvec3 to) const {
    const auto beyondNear = [&](glm::dvec3 point) {
        return glm::dot(point - frame.camera.eye, glm::dvec3(frame.camera.forward())) - frame.camera.near;
    };
    if (beyondNear(from) > beyondNear(to)) std::swap(from, to);
    if (beyondNear(to) <= 0) return;
    if (beyondNear(from) < 0) from = glm::mix(from, to, beyondNear(from) / (beyondNear(from) - beyondNear(to)));
    ImGui::GetBackgroundDrawList()->AddLine(inWindow(from, frame).value_or(ImVec2()),
                                            inWindow(to, frame).value_or(ImVec2()), colour, width);
}

void Pen::box(const core::Box& box) const {
    const auto corners = box.own().corners();
    for (int bits = 0; bits < 8; ++bits) {
        for (const int axis : {1, 2, 4}) {
            if ((bits & axis) == 0) line(box.toWorld(corners.at(bits)), box.toWorld(corners.at(bits | axis)));
        }
    }
}

void Pen::circle(glm::dvec3 centre, glm::dvec3 across, glm::dvec3 up) const {
    constexpr double kStep = glm::two_pi<double>() / 64;
    const auto at = [&](int side) { return centre + std::cos(side * kStep) * across + std::sin(side * kStep) * up; };
    for (int side = 0; side < 64; ++side) line(at(side), at(side + 1));
}

void Pen::dot(glm::dvec3 point, float radius) const {
    if (const auto at = inWindow(point, frame)) ImGui::GetBackgroundDrawList()->AddCircleFilled(*at, radius, colour);
}

void Pen::label(glm::dvec3 point, const std::string& text) const {
    const auto at = inWindow(point, frame);
    if (!at) return;
    ImDrawList& list = *ImGui::GetBackgroundDrawList();
    const ImVec2 size = ImGui::CalcTextSize(text.c_str());
    const ImVec2 corner(at->x + size.y, at->y - size.y / 2);
    list.AddRectFilled({corner.x - 5, corner.y - 2}, {corner.x + size.x + 5, corner.y + size.y + 2},
                       ImGui::GetColorU32(ImGuiCol_WindowBg), 4);
    list.AddText(corner, ImGui::GetColorU32(ImGuiCol_Text), text.c_str());
}

}  // namespace app
