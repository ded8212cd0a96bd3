#include <imgui.h>

#include "app/desktop/ui/gui.hpp"
#include "app/desktop/ui/how_it_is_made.hpp"
#include "app/desktop/ui/script_text.hpp"
#include "app/desktop/ui/work_controls.hpp"
#include "app/desktop/ui/work_panels.hpp"

namespace app {
namespace {

void showClock(ViewerState& viewer, const show::Exhibit& exhibit) {
    if (ImGui::Button(viewer.paused ? "Play###pause" : "Pause###pause", {4 * ImGui::GetFontSize(), 0}))
        viewer.paused = !viewer.paused;
    ImGui::SameLine();
    // The slider covers the work's present period, or the present minute. Holding it at its end stays within that.
    const double span = exhibit.source.period > 0 && exhibit.source.period <= 600 ? exhibit.source.period : 60;
    const double start = span * std::floor(viewer.frame.time / span + 1e-9);
    const double end = start + 0.9999 * span;
    ImGui::SetNextItemWidth(-1);
    ImGui::SliderScalar("##time", ImGuiDataType_Double, &viewer.frame.time, &start, &end, "%.2f s",
                        ImGuiSliderFlags_AlwaysClamp | ImGuiSliderFlags_NoRoundToFormat);
    if (ImGui::IsItemActive()) viewer.paused = true;
}

void showViewChoice(player::ViewMode& view) {
    int index = static_cast<int>(view);
    ImGui::SetNextItemWidth(6 * ImGui::GetFontSize());
    ImGui::Combo("View", &index, player::kViewModeNames.data(), player::kViewModeNames.size(),
                 player::kViewModeNames.size());
    view = static_cast<player::ViewMode>(index);
}

void showButtons(ViewerState& viewer, ViewerState::Inspecting& inspecting) {
    if (Gui::button("Reset", 3)) {
        viewer.frame.tunings[inspecting.exhibit] = viewer.show.exhibits[inspecting.exhibit].tuning;
        viewer.carried.reset();
    }
    if (Gui::button("Save", 3)) viewer.requests.save = true;
    if (Gui::button("Source", 3)) inspecting.showSource = !inspecting.showSource;
    if (Gui::button("Screenshot (F2)", 2)) viewer.requests.screenshot = true;
    if (Gui::button("Photograph (F4)", 2)) viewer.requests.photograph = true;
}

void showAlternatives(ViewerState& viewer, ViewerState::Inspecting& inspecting) {
    const auto [alternatives, isNew] = viewer.alternatives.try_emplace(inspecting.exhibit);
    if (isNew) alternatives->second = glsl::alternativesTo(viewer.show.exhibits[inspecting.exhibit].source);
    for (const auto& [kind, function] : alternatives->second) {
        const std::string label = "Show as a " + std::string(kind->name) + ", of " + function + "()";
        if (ImGui::Button(label.c_str(), {-1, 0})) viewer.requests.showAs = kind;
    }
}

}  // namespace

void showInspector(ViewerState& viewer, ViewerState::Inspecting& inspecting, const Costs& costs, SoundMeter* meter) {
    const show::Exhibit& exhibit = viewer.show.exhibits[inspecting.exhibit];
    show::Tuning& tuning = viewer.frame.tunings[inspecting.exhibit];
    Gui::beginSidePanel("inspector");
    ImGui::PushTextWrapPos();
    Gui::heading(exhibit.title);
    if (!exhibit.author.empty()) showText("by " + exhibit.author);
    ImGui::PushStyleColor(ImGuiCol_Text, ImGui::GetStyleColorVec4(ImGuiCol_TextDisabled));
    if (!exhibit.about.empty()) showText(exhibit.about);
    ImGui::PopStyleColor();
    showButtons(viewer, inspecting);
    showAlternatives(viewer, inspecting);
    if (!tuning.values.empty()) ImGui::Separator();
    showParameters(exhibit, tuning);
    ImGui::Separator();
    showClock(viewer, exhibit);
    if (meter != nullptr) meter->show(viewer.frame);
    if (exhibit.kind().allowsSlice) showSliceControls(viewer, inspecting.exhibit);
    if (!tuning.slice) {
        if (exhibit.kind().allowsSlice) ImGui::SameLine();
        if (!exhibit.kind().flat) showViewChoice(viewer.frame.viewMode);
        if (!exhibit.hangs()) showLight(exhibit, tuning);
    }
    if (const auto own = costs.find(exhibit.name); viewer.showCosts && own != costs.end()) {
        double whole = 0;
        for (const auto& [part, milliseconds] : costs) whole += milliseconds;
        ImGui::Separator();
        ImGui::TextDisabled("It costs %.1f ms of a %.1f ms frame.", own->second, whole);
    }
    ImGui::PopTextWrapPos();
    ImGui::End();
}

}  // namespace app
