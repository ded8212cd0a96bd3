#include <imgui.h>

#include "app/ui/arranging/arranging_ui.hpp"
#include "app/ui/gui.hpp"
#include "app/ui/script_text.hpp"
#include "scene/curating/clashes.hpp"

namespace app {
namespace {

constexpr ImU32 kGold = IM_COL32(255, 205, 110, 255);
constexpr ImU32 kRed = IM_COL32(255, 60, 45, 255);
constexpr ImU32 kFaint = IM_COL32(255, 255, 255, 130);
constexpr ImU32 kDark = IM_COL32(15, 13, 11, 220);

/// Lines of the world, drawn over the picture and under the panels.
struct Pen {
    const render::Frame& frame;
    ImU32 colour;
    float width = 0.13F * ImGui::GetFontSize();

    void line(glm::vec3 from, glm::vec3 to) const {
        constexpr float kNearest = 0.1F;
        const auto depthOf = [&](glm::vec3 point) {
            return glm::dot(point - frame.camera.roundedEye(), frame.camera.forward());
        };
        if (depthOf(from) > depthOf(to)) std::swap(from, to);
        if (depthOf(to) <= kNearest) return;
        if (depthOf(from) < kNearest)
            from = glm::mix(from, to, (kNearest - depthOf(from)) / (depthOf(to) - depthOf(from)));
        const auto inWindow = [&](glm::vec3 point) {
            const glm::vec2 at = Gui::inWindow(frame.camera.project(point, frame.aspect()).value_or(glm::vec2(0)));
            return ImVec2(at.x, at.y);
        };
        ImGui::GetBackgroundDrawList()->AddLine(inWindow(from), inWindow(to), colour, width);
    }

    void box(const scene::Box& box) const {
        const auto corner = [&](int bits) {
            return box.toWorld(box.halfSize * (2.F * glm::vec3(bits & 1, (bits >> 1) & 1, bits >> 2) - 1.F));
        };
        for (int bits = 0; bits < 8; ++bits) {
            for (const int axis : {1, 2, 4}) {
                if ((bits & axis) == 0) line(corner(bits), corner(bits | axis));
            }
        }
    }

    void circle(glm::vec3 centre, glm::vec3 start) const {
        constexpr float kStep = 7.5F;
        for (int i = 0; i < 48; ++i) {
            const float degrees = kStep * static_cast<float>(i);
            line(scene::orbit(start, centre, degrees), scene::orbit(start, centre, degrees + kStep));
        }
    }
};

void drawHandle(scene::Handle handle, glm::vec2 at, bool active) {
    constexpr std::array kNames{"", "turn", "size", "height", "light", "placard"};
    ImDrawList& list = *ImGui::GetBackgroundDrawList();
    const float radius = Gui::handleRadius();
    const char* name = kNames.at(static_cast<size_t>(handle));
    const ImVec2 text = ImGui::CalcTextSize(name);
    // The handle for the size is just to the right of the one for the height.
    const float start = handle == scene::Handle::Lift ? at.x - 1.5F * radius - text.x : at.x + 1.5F * radius;
    list.AddRectFilled({start - radius, at.y - 0.6F * text.y}, {start + text.x + radius, at.y + 0.6F * text.y}, kDark,
                       radius);
    list.AddText({start, at.y - text.y / 2}, active ? IM_COL32_WHITE : kGold, name);
    list.AddCircleFilled({at.x, at.y}, 1.25F * radius, kDark);
    list.AddCircleFilled({at.x, at.y}, radius, active ? IM_COL32_WHITE : kGold);
}

void listClashes(const std::vector<scene::Clash>& clashes) {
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
    const render::Frame& frame = viewer.frame;
    const auto chosen = mode.chosen();
    if (const auto hovered = mode.hovered(); hovered && hovered != chosen)
        Pen{frame, kFaint}.box(viewer.gallery.exhibits[*hovered].box);
    if (!chosen || frame.beyond) return;

    const scene::Exhibit& work = viewer.gallery.exhibits[*chosen];
    const scene::Placing placing = curator.placingOf(*chosen);
    const auto clashes = scene::clashesOf(work, placing.box, curator.hintsOf(*chosen).plinth, viewer.gallery);
    const Pen pen{frame, clashes.empty() ? kGold : kRed};
    pen.box(placing.box);
    for (const scene::Clash& clash : clashes) pen.box(clash.with);
    if (!clashes.empty()) listClashes(clashes);

    if (!work.hangs()) {
        const auto places = handlesOf(work, placing);
        const glm::vec3 foot = placing.box.centre * glm::vec3(1, 0, 1);
        pen.circle(foot, places.at(scene::Handle::Turn));
        pen.line(foot, places.at(scene::Handle::Turn));
        Pen{frame, kFaint, pen.width / 2}.line(placing.light, placing.box.centre);
    }
    const auto active = mode.activeHandle();
    for (const auto& [handle, at] : mode.handles()) drawHandle(handle, at, handle == active);
}

}  // namespace app
