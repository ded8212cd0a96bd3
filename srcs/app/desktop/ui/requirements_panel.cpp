#include "app/desktop/ui/requirements_panel.hpp"

#include <imgui.h>

#include "app/desktop/ui/gui.hpp"
#include "app/desktop/ui/script_text.hpp"
#include "app/desktop/ui/work_controls.hpp"

namespace app {

void RequirementsPanel::show(ViewerState& viewer, const player::Works& works, SoundMeter& meter) {
    if (chosen_ >= viewer.show.requirements.size()) chosen_.reset();
    const ImVec2 spacing = ImGui::GetStyle().ItemSpacing;
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {spacing.x, 0.7F * spacing.y});
    Gui::beginSidePanel("requirements");
    ImGui::PushTextWrapPos();
    if (chosen_ && !listing_) {
        showRow(*chosen_, viewer, works, meter);
    } else {
        showList(viewer);
    }
    ImGui::PopTextWrapPos();
    ImGui::End();
    ImGui::PopStyleVar();
}

void RequirementsPanel::showList(ViewerState& viewer) {
    const auto& requirements = viewer.show.requirements;
    ImGui::TextDisabled("Requirements: %zu of %zu ticked. Choose one.", ticked_.size(), requirements.size());
    for (size_t i = 0; i < requirements.size(); ++i) {
        ImGui::PushID(static_cast<int>(i));
        bool ticked = ticked_.erase(i) > 0;
        ImGui::Checkbox("##ticked", &ticked);
        if (ticked) ticked_.insert(i);
        ImGui::SameLine();
        if (Gui::row(requirements[i].title, chosen_ == i)) choose(i, viewer);
        ImGui::PopID();
    }
}

void RequirementsPanel::showRow(size_t index, ViewerState& viewer, const player::Works& works, SoundMeter& meter) {
    const auto& requirements = viewer.show.requirements;
    const show::Requirement& requirement = requirements[index];
    if (ImGui::Button("The list")) listing_ = true;
    ImGui::SameLine();
    const bool ticks = ImGui::Button("Tick it and go on", {10 * ImGui::GetFontSize(), 0});
    ImGui::SameLine();
    ImGui::TextDisabled("%zu/%zu", index + 1, requirements.size());
    Gui::heading(requirement.title);
    showText(requirement.proof);
    ImGui::PushStyleColor(ImGuiCol_Text, ImGui::GetStyleColorVec4(ImGuiCol_TextDisabled));
    std::vector<std::string> names = requirement.sources;
    for (std::string& name : names) name.erase(0, name.rfind('/') + 1);
    if (!names.empty()) showText(fmt::format("{}", fmt::join(names, ", ")));
    ImGui::PopStyleColor();
    if (!names.empty() && ImGui::IsItemHovered())
        ImGui::SetTooltip("%s", fmt::format("{}", fmt::join(requirement.sources, "\n")).c_str());
    ImGui::Separator();
    if (!requirement.exhibit.empty() && works[viewer.gallery.indexOf(requirement.exhibit)].listens())
        meter.show(viewer.frame);
    showControls(requirement, viewer);
    if (!ticks) return;
    ticked_.insert(index);
    listing_ = true;
    viewer.frame.silenced = false;
    if (index + 1 < requirements.size()) choose(index + 1, viewer);
}

void RequirementsPanel::choose(size_t index, ViewerState& viewer) {
    chosen_ = index;
    sidestep_ = 0;
    switched_ = listing_ = false;
    viewer.goToRequirement(index);
}

void RequirementsPanel::showControls(const show::Requirement& requirement, ViewerState& viewer) {
    if (requirement.exhibit.empty()) {
        showViews(viewer.frame.viewMode);
        return;
    }
    const size_t index = viewer.gallery.indexOf(requirement.exhibit);
    const show::Exhibit& exhibit = viewer.show.exhibits[index];
    show::Tuning& tuning = viewer.frame.tunings[index];

    if (!requirement.switched.empty()) {
        if (ImGui::Checkbox("##switch", &switched_)) {
            tuning.values = switched_ ? requirement.switched : std::map<std::string, glm::vec4>();
            tuning.values.insert(exhibit.tuning.values.begin(), exhibit.tuning.values.end());
        }
        ImGui::SameLine();
        showText(requirement.switchLabel);
    }
    if (!exhibit.hangs()) {
        showViews(viewer.frame.viewMode);
        showLight(exhibit, tuning);
    } else if (exhibit.kind().flat) {
        if (ImGui::Button("Restart")) viewer.frame.time = 0;
    } else {
        ImGui::SetNextItemWidth(8 * ImGui::GetFontSize());
        if (ImGui::SliderFloat("Step sideways", &sidestep_, -1, 1, "")) viewer.goTo(index, 45 * sidestep_);
    }
    if (!tuning.values.empty()) ImGui::Separator();
    showParameters(exhibit, tuning);
}

}  // namespace app
