#include "app/overlay.hpp"

#include <imgui.h>

#include "app/gui.hpp"

namespace app {
namespace {

constexpr std::array<std::array<const char*, 2>, 12> kKeys{
    {{"W A S D, arrows", "Walk; Shift to run"},
     {"Mouse, I J K L", "Look; click to capture the mouse, or drag"},
     {"Esc", "Free the mouse"},
     {"F", "Fly; Space and C for up and down"},
     {"G", "Pick up or put down the work's light"},
     {"V", "Next view mode"},
     {"P", "Pause the clock"},
     {"- =", "Field of view"},
     {"Tab", "The requirements, for evaluators"},
     {"F11", "Full screen"},
     {"H", "This help"},
     {"Ctrl+Q", "Quit"}}};

void showStatus(const Visit& visit, bool resting, const std::string& preparing, float secondsPerFrame) {
    const auto note = [](const char* format, const char* text) {
        ImGui::SameLine();
        ImGui::Text(format, text);
    };
    Gui::beginPanel("status", {0, 1}, ImGuiWindowFlags_NoInputs);
    if (resting) {
        ImGui::TextUnformatted("at rest");
    } else {
        ImGui::Text("%.0f fps", 1 / secondsPerFrame);
    }
    ImGui::SameLine();
    ImGui::TextDisabled("WASD walk · %s · F fly · G light · H help",
                        Controls::mouseCaptured() ? "Esc free the mouse" : "drag to look");
    if (!visit.gallery.requirements.empty() && !visit.showRequirements) note("· %s", "Tab requirements");
    if (visit.visitor.flying) note("· %s", "flying");
    if (visit.paused) note("· %s", "paused");
    if (visit.carried) note("· %s", "carrying the light");
    if (visit.frame.view != render::View::Lit)
        note("· %s view", render::kViewNames.at(static_cast<size_t>(visit.frame.view)));
    if (!preparing.empty()) note("· compiling %s…", preparing.c_str());
    ImGui::End();
}

void showHelp(Visit& visit) {
    Gui::beginPanel("help", {0.5F, 0.4F});
    for (const auto& [keys, action] : kKeys) {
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

void showError(const std::string& error) {
    Gui::beginPanel("error", {0, 0}, ImGuiWindowFlags_NoInputs);
    ImGui::PushTextWrapPos(0.8F * ImGui::GetIO().DisplaySize.x);
    ImGui::TextColored({1, 0.62F, 0.52F, 1}, "%s", error.c_str());
    ImGui::PopTextWrapPos();
    ImGui::End();
}

}  // namespace

void showOverlay(Visit& visit, const render::Renderer& renderer, const std::string& preparing, float secondsPerFrame) {
    showStatus(visit, renderer.resting(), preparing, secondsPerFrame);
    if (visit.showHelp) showHelp(visit);
    const auto exhibit = visit.gallery.solo ? 0 : visit.gallery.inView(visit.frame.camera);
    if (exhibit && renderer.works()[*exhibit].status() == render::Status::Failed) {
        showError(renderer.works()[*exhibit].error());
    }
}

}  // namespace app
