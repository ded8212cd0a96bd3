#include "app/desktop/curating/arranging_ui.hpp"
#include "app/desktop/ui/gui.hpp"
#include "app/desktop/ui/pen.hpp"
#include "app/desktop/ui/script_text.hpp"
#include "studio/curate/clashes.hpp"

namespace app {
namespace {

constexpr ImU32 kGold = IM_COL32(255, 205, 110, 255);
constexpr ImU32 kRed = IM_COL32(255, 60, 45, 255);
constexpr ImU32 kFaint = IM_COL32(255, 255, 255, 130);
constexpr ImU32 kDark = IM_COL32(15, 13, 11, 220);

void drawHandle(studio::Handle handle, glm::vec2 at, bool active) {
    constexpr std::array kNames{"", "turn", "size", "height", "light", "placard"};
    ImDrawList& list = *ImGui::GetBackgroundDrawList();
    const float radius = Gui::handleRadius();
    const char* name = kNames.at(static_cast<size_t>(handle));
    const ImVec2 text = ImGui::CalcTextSize(name);
    // The handle for the size is just to the right of the one for the height.
    const float start = handle == studio::Handle::Lift ? at.x - 1.5F * radius - text.x : at.x + 1.5F * radius;
    list.AddRectFilled({start - radius, at.y - 0.6F * text.y}, {start + text.x + radius, at.y + 0.6F * text.y}, kDark,
                       radius);
    list.AddText({start, at.y - text.y / 2}, active ? IM_COL32_WHITE : kGold, name);
    list.AddCircleFilled({at.x, at.y}, 1.25F * radius, kDark);
    list.AddCircleFilled({at.x, at.y}, radius, active ? IM_COL32_WHITE : kGold);
}

void listClashes(const std::vector<studio::Clash>& clashes) {
    constexpr size_t kMost = 4;
    Gui::beginPanel("clashes", {0, 0}, ImGuiWindowFlags_NoInputs);
    ImGui::PushStyleColor(ImGuiCol_Text, {1, 0.62F, 0.52F, 1});
    for (size_t i = 0; i < std::min(clashes.size(), kMost); ++i)
        showText("It " + clashes[i].words + ".", false, 0.5F * ImGui::GetIO().DisplaySize.x);
    ImGui::PopStyleColor();
    ImGui::End();
}

}  // namespace

void showGizmo(Curator& curator, const ArrangingMode& mode, const ViewerState& viewer) {
    const player::Frame& frame = viewer.frame;
    const auto chosen = mode.chosen();
    if (const auto hovered = mode.hovered(); hovered && hovered != chosen)
        Pen{frame, kFaint}.box(viewer.gallery.exhibits[*hovered].box);
    if (!chosen || frame.camera.world) return;

    const studio::Exhibit& work = viewer.gallery.exhibits[*chosen];
    const studio::Placing placing = curator.placingOf(*chosen);
    const auto clashes = studio::clashesOf(work, placing.box, curator.hintsOf(*chosen).plinth, viewer.gallery);
    const Pen pen{frame, clashes.empty() ? kGold : kRed};
    pen.box(placing.box);
    for (const studio::Clash& clash : clashes) pen.box(clash.with);
    if (!clashes.empty()) listClashes(clashes);

    if (!work.hangs()) {
        const auto places = handlesOf(work, placing);
        const glm::vec3 foot = placing.box.centre * glm::vec3(1, 0, 1);
        const glm::vec3 level = places.at(studio::Handle::Turn) * core::kUp;
        const glm::vec3 radius = places.at(studio::Handle::Turn) - level - foot;
        pen.circle(foot + level, radius, glm::cross(core::kUp, radius));
        pen.line(foot, places.at(studio::Handle::Turn));
        Pen{frame, kFaint, pen.width / 2}.line(placing.light, placing.box.centre);
    }
    const auto active = mode.activeHandle();
    for (const auto& [handle, at] : mode.handles()) drawHandle(handle, at, handle == active);
}

}  // namespace app
