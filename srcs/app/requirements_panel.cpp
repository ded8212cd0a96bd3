#include "app/requirements_panel.hpp"

#include <imgui.h>

#include "app/gui.hpp"
#include "app/work_controls.hpp"

namespace app {

void RequirementsPanel::show(Visit& visit) {
    const auto& requirements = visit.gallery.requirements;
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
        if (Gui::row(requirements[i].title, chosen_ == i)) choose(i, visit);
        ImGui::PopID();
    }
    if (chosen_) {
        const size_t chosen = *chosen_;
        ImGui::Separator();
        showProof(requirements[chosen], visit);
        if (ImGui::Button("Tick it and go on", {-1, 0})) {
            ticked_.insert(chosen);
            if (chosen + 1 < requirements.size()) choose(chosen + 1, visit);
        }
    }
    ImGui::PopTextWrapPos();
    ImGui::End();
}

/// Whatever the last proof changed is put back.
void RequirementsPanel::choose(size_t index, Visit& visit) {
    chosen_ = index;
    sidestep_ = 0;
    switched_ = false;
    visit.carried.reset();
    visit.frame.view = render::View::Lit;
    visit.frame.tunings = render::Frame::of(visit.gallery).tunings;

    const std::string& name = visit.gallery.requirements[index].exhibit;
    visit.goTo(name.empty() ? std::nullopt : std::optional(visit.gallery.indexOf(name)));
    visit.visitor.camera.turn({-0.15F, 0});  // the work stands clear of this panel
}

void RequirementsPanel::showProof(const scene::Requirement& requirement, Visit& visit) {
    ImGui::TextUnformatted(requirement.proof.c_str());
    if (requirement.exhibit.empty()) {
        showViews(visit.frame.view);
        return;
    }
    const size_t index = visit.gallery.indexOf(requirement.exhibit);
    const scene::Exhibit& exhibit = visit.gallery.exhibits[index];
    scene::Tuning& tuning = visit.frame.tunings[index];

    if (!exhibit.hangs()) {
        showViews(visit.frame.view);
        showLight(exhibit, tuning);
    } else if (exhibit.source.kind == glsl::Kind::Canvas) {
        if (ImGui::Button("Restart")) visit.frame.time = 0;
    } else if (ImGui::SliderFloat("Step sideways", &sidestep_, -1, 1, "")) {
        visit.goTo(index, 45 * sidestep_);
    }
    if (!requirement.switched.empty()) {
        if (ImGui::Checkbox("##switch", &switched_)) {
            tuning.values = switched_ ? requirement.switched : std::map<std::string, glm::vec4>();
            tuning.values.insert(exhibit.tuning.values.begin(), exhibit.tuning.values.end());
        }
        ImGui::SameLine();
        ImGui::TextUnformatted(requirement.switchLabel.c_str());
    }
    if (!exhibit.source.parameters.empty() && ImGui::CollapsingHeader("Parameters")) showParameters(exhibit, tuning);
}

}  // namespace app
