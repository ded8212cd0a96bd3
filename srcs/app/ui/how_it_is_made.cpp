#include "app/ui/how_it_is_made.hpp"

#include <fmt/format.h>
#include <imgui.h>

#include <glm/gtc/constants.hpp>

#include "app/ui/gui.hpp"

namespace app {
namespace {

/// Draws in the plane of a slice, over the picture and under the panels.
struct Pen {
    const render::Frame& frame;
    ImDrawList& list = *ImGui::GetBackgroundDrawList();

    /// Nothing where the point is behind the eye.
    std::optional<ImVec2> place(glm::dvec3 point) const {
        const auto inPicture = frame.camera.project(point, frame.aspect());
        if (!inPicture) return std::nullopt;
        const glm::vec2 at = Gui::inWindow(*inPicture);
        return ImVec2(at.x, at.y);
    }

    void line(const std::vector<glm::dvec3>& points, ImU32 colour, float width) const {
        for (const glm::dvec3 point : points) {
            if (const auto at = place(point)) list.PathLineTo(*at);
        }
        list.PathStroke(colour, 0, width);
    }

    void circle(glm::dvec3 centre, glm::dvec3 across, glm::dvec3 up, ImU32 colour) const {
        constexpr int kSides = 64;
        std::vector<glm::dvec3> points;
        for (int i = 0; i <= kSides; ++i) {
            const double angle = glm::two_pi<double>() * i / kSides;
            points.push_back(centre + std::cos(angle) * across + std::sin(angle) * up);
        }
        line(points, colour, 1.3F);
    }

    void dot(glm::dvec3 point, float radius, ImU32 colour) const {
        if (const auto at = place(point)) list.AddCircleFilled(*at, radius, colour);
    }

    void label(glm::dvec3 point, const std::string& text) const {
        const auto at = place(point);
        if (!at) return;
        const ImVec2 size = ImGui::CalcTextSize(text.c_str());
        const ImVec2 corner(at->x + size.y, at->y - size.y / 2);
        list.AddRectFilled({corner.x - 5, corner.y - 2}, {corner.x + size.x + 5, corner.y + size.y + 2},
                           ImGui::GetColorU32(ImGuiCol_WindowBg), 4);
        list.AddText(corner, ImGui::GetColorU32(ImGuiCol_Text), text.c_str());
    }
};

/// From the upper corner on the left of the picture to the point under the pointer, or else to the slice's middle.
render::TracedRay::Start rayIn(const glm::mat4& worldFromSlice, const render::Frame& frame) {
    const glm::mat4 sliceFromWorld = glm::inverse(worldFromSlice);
    const glm::vec3 eye = sliceFromWorld * glm::vec4(frame.camera.eye, 1);
    const glm::mat3 axes = glm::mat3(sliceFromWorld) * glm::mat3(frame.camera.worldFromView());
    const glm::vec2 corner = 0.94F * glm::sign(glm::vec2(axes[1] - axes[0]) + 1e-6F);

    glm::vec2 aim(0);
    if (const ImGuiIO& io = ImGui::GetIO(); ImGui::IsMousePosValid() && !io.WantCaptureMouse) {
        const glm::vec2 pointer = Gui::inPicture({io.MousePos.x, io.MousePos.y});
        const glm::vec3 way = glm::mat3(sliceFromWorld) * frame.camera.directionThrough(pointer, frame.aspect());
        if (eye.z * way.z < 0) aim = eye - way * eye.z / way.z;
    }
    const glm::vec3 direction = worldFromSlice * glm::vec4(aim == corner ? -corner : aim - corner, 0, 0);
    return {worldFromSlice * glm::vec4(corner, 0, 1), glm::normalize(direction)};
}

/// The axis that the eye looks most squarely along.
int axisFacing(glm::vec3 eye) {
    const glm::vec3 size = glm::abs(eye);
    return size.z >= std::max(size.x, size.y) ? 2 : size.x >= size.y ? 0 : 1;
}

}  // namespace

void showSliceControls(ViewerState& viewer, size_t exhibit) {
    std::optional<scene::Slice>& slice = viewer.frame.tunings[exhibit].slice;
    if (bool shown = slice.has_value(); ImGui::Checkbox("How it is made", &shown)) {
        const scene::Box& box = viewer.gallery.exhibits[exhibit].box;
        slice = shown ? std::optional(scene::Slice{axisFacing(box.toObject(viewer.visitor.camera.eye))}) : std::nullopt;
        if (shown && box.isWithin(box.size() / 4, viewer.visitor.camera.eye)) viewer.flyOut();
    }
    if (!slice) return;
    ImGui::SetNextItemWidth(8 * ImGui::GetFontSize());
    ImGui::SliderFloat("##slice", &slice->offset, -1, 1, "slice at %.2f", ImGuiSliderFlags_AlwaysClamp);
    for (int axis = 0; const char* name : {"X", "Y", "Z"}) {
        ImGui::SameLine();
        ImGui::RadioButton(name, &slice->axis, axis++);
    }
    ImGui::TextDisabled(
        "Lines join points at one distance from the surface. A ray steps by that distance, "
        "so each circle is empty. Point to aim it.");
}

void showMarchedRay(const render::Frame& frame, render::Work& solid) {
    const auto slice = frame.tunings[solid.index()].slice;
    if (!slice || solid.status() != render::Status::Ready) return;
    const scene::Box& box = solid.exhibit().box;
    const glm::mat4 worldFromSlice = box.worldFromObject() * slice->objectFromSlice(box);
    const render::TracedRay ray = solid.traceRay(rayIn(worldFromSlice, frame), false);
    if (ray.steps.empty()) return;

    const Pen pen{frame};
    const glm::dvec3 along = ray.start.direction;
    const glm::dvec3 aside = glm::cross(glm::normalize(glm::dvec3(worldFromSlice[2])), along);
    const glm::dvec3 end = ray.start.origin + ray.length() * along;
    pen.line({ray.start.origin, end}, IM_COL32_WHITE, 2);
    for (glm::dvec3 point = ray.start.origin; const double radius : ray.steps) {
        pen.circle(point, radius * along, radius * aside, IM_COL32(255, 225, 150, 220));
        pen.dot(point, 2.5F, IM_COL32_WHITE);
        point += radius * along;
    }
    if (ray.hits) pen.dot(end, 5, IM_COL32(255, 70, 50, 255));
    pen.label(end, fmt::format("{} in {} step{}", ray.hits ? "hits" : "misses", ray.steps.size(),
                               ray.steps.size() == 1 ? "" : "s"));
}

}  // namespace app
