#include "app/desktop/ui/overlay.hpp"

#include <imgui.h>

#include "app/desktop/ui/gui.hpp"
#include "app/desktop/ui/script_text.hpp"
#include "app/desktop/window/actions.hpp"
#include "player/walk/magnification.hpp"

namespace app {
namespace {

std::string hintsFor(const ViewerState& viewer, const Report& report) {
    if (report.photographing) return "F4 save it now · Esc give it up";
    if (report.canvasHasKeyboard) return "The keys go to the work · F1 panel · Esc back";
    if (viewer.showsArranging()) return "drag a work, or the room to look · Ctrl+Z undo · Ctrl+S save · N leave";
    if (viewer.inspecting) {
        if (viewer.frame.fullscreenCanvas) return "E panel · [ ] other works · Esc back";
        return viewer.show.exhibits[viewer.inspecting->exhibit].kind().allowsDive
                   ? "drag to orbit · double-click to dive · Q out · [ ] other works · Esc back"
                   : "drag to orbit · wheel to zoom · [ ] other works · Esc back";
    }
    if (viewer.frame.fullscreenCanvas) return "E panel · H help";
    const bool requirements = !viewer.show.requirements.empty() && !viewer.showRequirements;
    return std::string("WASD walk · ") + (Controls::mouseCaptured() ? "Esc free the mouse" : "drag to look") +
           (viewer.subject() ? " · E inspect" : "") + " · T tour · H help" +
           (requirements ? " · Tab requirements" : "");
}

/// Whether a placard that is near enough to be read reaches into the strip at the foot of the window.
bool placardIsAtFoot(const ViewerState& viewer) {
    constexpr float kReadable = 8;  // of its widths away
    const player::Frame& frame = viewer.frame;
    const player::ScreenRect strip{{-1, -1}, {1, 7 * ImGui::GetFontSize() / ImGui::GetIO().DisplaySize.y - 1}};
    return !frame.fullscreenCanvas && std::ranges::any_of(viewer.hall.placards, [&](const show::Placard& placard) {
        const float width = 2 * glm::length(placard.quad.worldFromQuad[0]);
        return glm::distance(placard.quad.centre(), frame.camera.roundedEye()) < kReadable * width &&
               !player::View::of(frame).screenRectOf(placard.quad.aabb()).within(strip).empty();
    });
}

void showStatus(const ViewerState& viewer, const Report& report) {
    const auto note = [](const std::string& text) {
        ImGui::SameLine();
        showText("· " + text, false, ImGui::GetIO().DisplaySize.x);
    };
    Gui::beginPanel("status", {0, viewer.tour ? 0 : 1}, ImGuiWindowFlags_NoInputs);
    ImGui::TextDisabled("%s", viewer.tour ? "WASD takes over · M sound" : hintsFor(viewer, report).c_str());
    if (viewer.visitor.flying && !viewer.inspecting && !viewer.tour && !viewer.frame.fullscreenCanvas) note("flying");
    if (viewer.paused) note("paused");
    if (viewer.frame.silenced) note("silenced");
    if (viewer.carried) note("carrying the light");
    if (viewer.frame.viewMode != player::ViewMode::Lit)
        note(std::string(player::kViewModeNames.at(static_cast<size_t>(viewer.frame.viewMode))) + " view");
    if (!report.activity.empty()) note(report.activity + "…");
    ImGui::End();
}

void showMagnification(const ViewerState& viewer) {
    constexpr float kWorthTelling = 10;
    const auto close = viewer.closeness();
    if (!close || close->magnification < kWorthTelling) return;
    ImGui::SetNextWindowSize({23 * ImGui::GetFontSize(), 0});  // A panel that fits its text does so a frame late.
    Gui::beginPanel("magnification", {0, 0}, ImGuiWindowFlags_NoInputs);
    Gui::heading(player::describeMagnification(close->magnification));
    ImGui::TextUnformatted(player::describeClearance(close->metres).c_str());
    if (close->atLimit && !viewer.tour) ImGui::TextDisabled("This is the work's limit. Q flies back out.");
    ImGui::End();
}

void showCosts(const Report& report, bool resting) {
    const Costs& costs = report.costs;
    Gui::beginPanel("costs", {0, 0.5F}, ImGuiWindowFlags_NoInputs);
    ImGui::TextUnformatted(resting ? "At rest"
                                   : fmt::format("{:.0f} frames a second", 1 / report.secondsPerFrame).c_str());
    for (const auto& [part, milliseconds] : costs) {
        ImGui::Text("%.1f ms", milliseconds);
        ImGui::SameLine(5.5F * ImGui::GetFontSize());
        ImGui::TextDisabled("%s", part.c_str());
    }
    if (costs.empty()) ImGui::TextDisabled("Nothing is being drawn.");
    ImGui::End();
}

void showCrosshair() {
    const ImVec2 middle(ImGui::GetIO().DisplaySize.x / 2, ImGui::GetIO().DisplaySize.y / 2);
    ImGui::GetBackgroundDrawList()->AddCircleFilled(middle, 0.25F * ImGui::GetFontSize(), IM_COL32(0, 0, 0, 160));
    ImGui::GetBackgroundDrawList()->AddCircleFilled(middle, 0.15F * ImGui::GetFontSize(), IM_COL32_WHITE);
}

void showSettings(ViewerState& viewer) {
    ImGui::SliderFloat("Sensitivity", &viewer.controls.sensitivity, 0.2F, 5, "%.2f",
                       ImGuiSliderFlags_Logarithmic | ImGuiSliderFlags_AlwaysClamp);
    ImGui::SliderFloat("Field of view", &viewer.visitor.camera.fov, 20, 110, "%.0f°", ImGuiSliderFlags_AlwaysClamp);
    ImGui::Checkbox("Invert Y", &viewer.controls.invertY);
    ImGui::SameLine();
    ImGui::Checkbox("Never capture the mouse", &viewer.controls.dragToLook);
}

void showHelp(ViewerState& viewer, const Report& report) {
    Gui::beginColumn("help", {0.5F, 0.4F}, 30);
    for (const ActionRow& row : actionRows()) {
        const std::string inputs = row.inputs(viewer.usesGamepad);
        if (inputs.empty() || !(viewer.showsAllHelp || row.isBasic())) continue;
        ImGui::TextUnformatted(inputs.c_str());
        ImGui::SameLine(10 * ImGui::GetFontSize());
        ImGui::TextDisabled("%s", row.help);
    }
    ImGui::Separator();
    if (viewer.showsAllHelp) showSettings(viewer);
    if (report.adapts) ImGui::Checkbox("Sharp rather than smooth", &viewer.controls.prefersSharp);
    if (Gui::button(viewer.showsAllHelp ? "Fewer keys" : "All keys, and the settings", 1))
        viewer.showsAllHelp = !viewer.showsAllHelp;
    ImGui::End();
}

void showMessage(const char* name, glm::vec2 corner, const ImVec4& colour, const std::string& text) {
    Gui::beginPanel(name, corner, ImGuiWindowFlags_NoInputs);
    Gui::bringToFront();
    ImGui::PushTextWrapPos(0.7F * ImGui::GetIO().DisplaySize.x);
    ImGui::PushStyleColor(ImGuiCol_Text, colour);
    showText(text, false, 0.7F * ImGui::GetIO().DisplaySize.x);
    ImGui::PopStyleColor();
    ImGui::PopTextWrapPos();
    ImGui::End();
}

}  // namespace

void showOverlay(ViewerState& viewer, const player::Renderer& renderer, const Report& report) {
    constexpr double kHintSeconds = 4;  // after which the tour has the screen to itself
    const bool wantsHints =
        viewer.tour ? viewer.frame.time < kHintSeconds : !viewer.showWelcome && !placardIsAtFoot(viewer);
    if (wantsHints || report.photographing) showStatus(viewer, report);
    if (!viewer.showList) showMagnification(viewer);
    if (viewer.showCosts && !viewer.showList) showCosts(report, renderer.resting());
    if (report.aiming) showCrosshair();
    if (viewer.showHelp) showHelp(viewer, report);
    if (viewer.noticeSeconds > 0) showMessage("notice", {0.5F, 0.88F}, {0.95F, 0.93F, 0.88F, 1}, viewer.notice);
    const auto subject = viewer.subject();
    const std::string error = report.trouble.empty() && subject ? renderer.works()[*subject].error() : report.trouble;
    if (!error.empty()) showMessage("error", {0, 0}, {1, 0.62F, 0.52F, 1}, error);
}

}  // namespace app
