#include "app/desktop/ui/how_it_is_made.hpp"

#include "app/desktop/ui/gui.hpp"
#include "app/desktop/ui/pen.hpp"
#include "player/works/abilities.hpp"

namespace app {
namespace {

/// A ray from the slice's upper left corner to the point under the pointer, or else to the slice's middle.
player::TracedRay::Start rayIn(const glm::mat4& worldFromSlice, const player::Frame& frame) {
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

}  // namespace

void showSliceControls(ViewerState& viewer, size_t exhibit) {
    std::optional<show::Slice>& slice = viewer.frame.tunings[exhibit].slice;
    if (bool shown = slice.has_value(); ImGui::Checkbox("How it is made", &shown)) {
        viewer.toggleSlice(exhibit);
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

void showMarchedRay(const player::Frame& frame, player::Work& solid) {
    const auto slice = frame.tunings[solid.index()].slice;
    if (!slice || solid.status() != player::Status::Ready) return;
    const core::Box& box = solid.exhibit().box;
    const glm::mat4 worldFromSlice = box.worldFromObject() * slice->objectFromSlice(box);
    const player::TracedRay ray = solid.as<player::FieldWork>()->traceRay(rayIn(worldFromSlice, frame), false);
    if (ray.steps.empty()) return;

    const Pen pen{frame, IM_COL32_WHITE, 2};
    const glm::dvec3 along = ray.start.direction;
    const glm::dvec3 aside = glm::cross(glm::normalize(glm::dvec3(worldFromSlice[2])), along);
    const glm::dvec3 end = ray.start.origin + ray.length() * along;
    pen.line(ray.start.origin, end);
    for (glm::dvec3 point = ray.start.origin; const double radius : ray.steps) {
        Pen{frame, IM_COL32(255, 225, 150, 220), 1.3F}.circle(point, radius * along, radius * aside);
        pen.dot(point, 2.5F);
        point += radius * along;
    }
    if (ray.hits) Pen{frame, IM_COL32(255, 70, 50, 255)}.dot(end, 5);
    pen.label(end, fmt::format("{} in {} step{}", ray.hits ? "hits" : "misses", ray.steps.size(),
                               ray.steps.size() == 1 ? "" : "s"));
}

}  // namespace app
