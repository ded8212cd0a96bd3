#include <imgui.h>

#include "app/gui.hpp"
#include "app/work_controls.hpp"
#include "app/work_panels.hpp"

namespace app {
namespace {

void showClock(Visit& visit, const scene::Exhibit& exhibit) {
    if (ImGui::Button(visit.paused ? "Play###pause" : "Pause###pause", {4 * ImGui::GetFontSize(), 0}))
        visit.paused = !visit.paused;
    ImGui::SameLine();
    // The slider covers the work's present period, or the present minute. Holding it at its end stays within that.
    const double span = exhibit.source.period > 0 && exhibit.source.period <= 600 ? exhibit.source.period : 60;
    const double start = span * std::floor(visit.frame.time / span + 1e-9);
    const double end = start + 0.9999 * span;
    ImGui::SetNextItemWidth(-1);
    ImGui::SliderScalar("##time", ImGuiDataType_Double, &visit.frame.time, &start, &end, "%.2f s",
                        ImGuiSliderFlags_AlwaysClamp | ImGuiSliderFlags_NoRoundToFormat);
    if (ImGui::IsItemActive()) visit.paused = true;
}

void showViewChoice(render::View& view) {
    int index = static_cast<int>(view);
    ImGui::SetNextItemWidth(8 * ImGui::GetFontSize());
    ImGui::Combo("View", &index, render::kViewNames.data(), render::kViewNames.size(), render::kViewNames.size());
    view = static_cast<render::View>(index);
}

void showButtons(Visit& visit, Visit::Inspecting& inspecting) {
    const float gap = ImGui::GetStyle().ItemSpacing.x;
    const auto button = [&, whole = ImGui::GetContentRegionAvail().x](const char* label, float count,
                                                                      bool last = false) {
        const bool clicked = ImGui::Button(label, {(whole + gap) / count - gap, 0});
        if (!last) ImGui::SameLine();
        return clicked;
    };
    if (button("Reset", 3)) {
        visit.frame.tunings[inspecting.exhibit] = visit.gallery.exhibits[inspecting.exhibit].tuning;
        visit.carried.reset();
    }
    if (button("Save", 3)) visit.requests.save = true;
    if (button("Source", 3, true)) inspecting.showSource = !inspecting.showSource;
    if (button("Screenshot (F2)", 2)) visit.requests.screenshot = true;
    if (button("Copy command (F3)", 2, true)) visit.requests.command = true;
}

}  // namespace

void showInspector(Visit& visit, Visit::Inspecting& inspecting, const Costs& costs) {
    const scene::Exhibit& exhibit = visit.gallery.exhibits[inspecting.exhibit];
    scene::Tuning& tuning = visit.frame.tunings[inspecting.exhibit];
    Gui::beginColumn("inspector", {1, 0}, 20);
    ImGui::PushTextWrapPos();
    Gui::heading(exhibit.title);
    if (!exhibit.author.empty()) ImGui::Text("by %s", exhibit.author.c_str());
    if (!exhibit.about.empty()) ImGui::TextDisabled("%s", exhibit.about.c_str());
    showButtons(visit, inspecting);
    if (!tuning.values.empty()) ImGui::Separator();
    showParameters(exhibit, tuning);
    ImGui::Separator();
    showClock(visit, exhibit);
    if (!exhibit.hangs()) showLight(exhibit, tuning);
    if (exhibit.source.kind != glsl::Kind::Canvas) showViewChoice(visit.frame.view);
    if (const auto own = costs.find(exhibit.name); own != costs.end()) {
        double whole = 0;
        for (const auto& [part, milliseconds] : costs) whole += milliseconds;
        ImGui::Separator();
        ImGui::TextDisabled("It costs %.1f ms of a %.1f ms frame.", own->second, whole);
    }
    ImGui::PopTextWrapPos();
    ImGui::End();
}

}  // namespace app
