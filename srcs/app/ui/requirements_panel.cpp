#include "app/ui/requirements_panel.hpp"

#include <imgui.h>

#include "app/ui/gui.hpp"
#include "app/ui/script_text.hpp"
#include "app/ui/work_controls.hpp"

namespace app {

void RequirementsPanel::show(ViewerState& viewer) {
    const auto& requirements = viewer.gallery.requirements;
    if (chosen_ >= requirements.size()) chosen_.reset();
    Gui::beginColumn("requirements", {1, 0}, 21);
    ImGui::PushTextWrapPos();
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
    if (chosen_) {
        const size_t chosen = *chosen_;
        ImGui::Separator();
        showProof(requirements[chosen], viewer);
        if (ImGui::Button("Tick it and go on", {-1, 0})) {
            ticked_.insert(chosen);
            if (chosen + 1 < requirements.size()) choose(chosen + 1, viewer);
        }
    }
    ImGui::PopTextWrapPos();
    ImGui::End();
}

/// Whatever the last proof changed is put back.
void RequirementsPanel::choose(size_t index, ViewerState& viewer) {
    chosen_ = index;
    sidestep_ = 0;
    switched_ = false;
    viewer.carried.reset();
    viewer.frame.viewMode = render::ViewMode::Lit;
    viewer.frame.tunings = render::Frame::of(viewer.gallery).tunings;

    const std::string& name = viewer.gallery.requirements[index].exhibit;
    viewer.goTo(name.empty() ? std::nullopt : std::optional(viewer.gallery.indexOf(name)));
    viewer.visitor.camera.turn({-0.15F, 0});  // the work stands clear of this panel
}

void RequirementsPanel::showProof(const scene::Requirement& requirement, ViewerState& viewer) {
    showText(requirement.proof);
    if (requirement.exhibit.empty()) {
        showViews(viewer.frame.viewMode);
        return;
    }
    const size_t index = viewer.gallery.indexOf(requirement.exhibit);
    const scene::Exhibit& exhibit = viewer.gallery.exhibits[index];
    scene::Tuning& tuning = viewer.frame.tunings[index];

    if (!exhibit.hangs()) {
        showViews(viewer.frame.viewMode);
        showLight(exhibit, tuning);
    } else if (exhibit.kind().flat) {
        if (ImGui::Button("Restart")) viewer.frame.time = 0;
    } else if (ImGui::SliderFloat("Step sideways", &sidestep_, -1, 1, "")) {
        viewer.goTo(index, 45 * sidestep_);
    }
    if (!requirement.switched.empty()) {
        if (ImGui::Checkbox("##switch", &switched_)) {
            tuning.values = switched_ ? requirement.switched : std::map<std::string, glm::vec4>();
            tuning.values.insert(exhibit.tuning.values.begin(), exhibit.tuning.values.end());
        }
        ImGui::SameLine();
        showText(requirement.switchLabel);
    }
    if (!exhibit.source.parameters.empty() && ImGui::CollapsingHeader("Parameters")) showParameters(exhibit, tuning);
}

}  // namespace app
