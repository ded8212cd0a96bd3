#include "app/overlay.hpp"

#include <imgui.h>

#include "app/gui.hpp"
#include "app/input.hpp"

namespace app {
namespace {

std::string hintsFor(const Visit& visit, const Report& report) {
    if (report.canvasHasKeyboard) return "The keys go to the work · F1 panel · Esc back";
    if (visit.inspecting) {
        return visit.frame.filling ? "E panel · Esc back"
                                   : "drag to orbit · wheel to zoom · WASD fly · E panel · Esc back";
    }
    if (visit.frame.filling) return "E panel · H help";
    const bool requirements = !visit.gallery.requirements.empty() && !visit.showRequirements;
    return std::string("WASD walk · ") + (Controls::mouseCaptured() ? "Esc free the mouse" : "drag to look") +
           (visit.subject() ? " · E inspect" : "") + " · T tour · H help" + (requirements ? " · Tab requirements" : "");
}

void showStatus(const Visit& visit, bool resting, const Report& report) {
    const auto note = [](const std::string& text) {
        ImGui::SameLine();
        ImGui::Text("· %s", text.c_str());
    };
    Gui::beginPanel("status", {0, visit.tour ? 0 : 1}, ImGuiWindowFlags_NoInputs);
    if (resting) {
        ImGui::TextUnformatted("at rest");
    } else {
        ImGui::Text("%.0f fps", 1 / report.secondsPerFrame);
    }
    ImGui::SameLine();
    ImGui::TextDisabled("%s", visit.tour ? "WASD takes over · M sound" : hintsFor(visit, report).c_str());
    if (visit.visitor.flying && !visit.inspecting && !visit.tour && !visit.frame.filling) note("flying");
    if (visit.paused) note("paused");
    if (visit.carried) note("carrying the light");
    if (visit.frame.view != render::View::Lit)
        note(std::string(render::kViewNames.at(static_cast<size_t>(visit.frame.view))) + " view");
    if (!report.activity.empty()) note(report.activity + "…");
    ImGui::End();
}

void showCosts(const Costs& costs) {
    Gui::beginPanel("costs", {0, 0.5F}, ImGuiWindowFlags_NoInputs);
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

void showHelp(Visit& visit) {
    Gui::beginColumn("help", {0.5F, 0.4F}, 30);
    for (const auto& [keys, action] : keyHelp()) {
        ImGui::TextUnformatted(keys);
        ImGui::SameLine(9 * ImGui::GetFontSize());
        ImGui::TextDisabled("%s", action);
    }
    ImGui::Separator();
    ImGui::SliderFloat("Sensitivity", &visit.controls.sensitivity, 0.2F, 5, "%.2f",
                       ImGuiSliderFlags_Logarithmic | ImGuiSliderFlags_AlwaysClamp);
    ImGui::SliderFloat("Field of view", &visit.visitor.camera.fov, 20, 110, "%.0f°", ImGuiSliderFlags_AlwaysClamp);
    ImGui::Checkbox("Invert Y", &visit.controls.invertY);
    ImGui::SameLine();
    ImGui::Checkbox("Never capture the mouse", &visit.controls.dragToLook);
    ImGui::End();
}

void showMessage(const char* name, glm::vec2 corner, const ImVec4& colour, const std::string& text) {
    Gui::beginPanel(name, corner, ImGuiWindowFlags_NoInputs);
    ImGui::PushTextWrapPos(0.7F * ImGui::GetIO().DisplaySize.x);
    ImGui::TextColored(colour, "%s", text.c_str());
    ImGui::PopTextWrapPos();
    ImGui::End();
}

}  // namespace

void showOverlay(Visit& visit, const render::Renderer& renderer, const Report& report) {
    constexpr double kHintSeconds = 4;  // after which the tour has the screen to itself
    if (!visit.tour || visit.frame.time < kHintSeconds || visit.showCosts)
        showStatus(visit, renderer.resting(), report);
    if (visit.showCosts && !visit.showList) showCosts(report.costs);
    if (report.aiming) showCrosshair();
    if (visit.showHelp) showHelp(visit);
    if (visit.noticeSeconds > 0) showMessage("notice", {0.5F, 0.88F}, {0.95F, 0.93F, 0.88F, 1}, visit.notice);
    const auto subject = visit.subject();
    const std::string error = report.trouble.empty() && subject ? renderer.works()[*subject].error() : report.trouble;
    if (!error.empty()) showMessage("error", {0, 0}, {1, 0.62F, 0.52F, 1}, error);
}

}  // namespace app
