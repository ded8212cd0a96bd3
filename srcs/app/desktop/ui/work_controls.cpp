#include "app/desktop/ui/work_controls.hpp"

#include <imgui.h>

#include "app/desktop/ui/gui.hpp"
#include "app/desktop/ui/script_text.hpp"

namespace app {
namespace {

/// A gold dot before a label.
bool putBackButton(const std::string& own) {
    const float side = ImGui::GetFrameHeight();
    const ImVec2 corner = ImGui::GetCursorScreenPos();
    const bool clicked = ImGui::InvisibleButton("##back", {0.6F * side, side});
    ImGui::GetWindowDrawList()->AddCircleFilled({corner.x + 0.3F * side, corner.y + 0.5F * side},
                                                (ImGui::IsItemHovered() ? 0.28F : 0.2F) * side,
                                                ImGui::GetColorU32(ImGuiCol_CheckMark));
    if (ImGui::IsItemHovered()) ImGui::SetTooltip("The show has %s. Click to put that back.", own.c_str());
    ImGui::SameLine(0, ImGui::GetStyle().ItemInnerSpacing.x);
    return clicked;
}

/// A value that differs from the show's own has a button that puts it back.
void showParameter(const show::Parameter& parameter, glm::vec4& value, glm::vec4 own) {
    const glm::vec4 before = value;
    const glm::vec2 range = parameter.range.value_or(glm::vec2(0));
    if (parameter.type == "bool") {
        bool on = value.x != 0;
        if (ImGui::Checkbox("##value", &on)) value.x = on ? 1 : 0;
    } else if (parameter.isColour()) {
        const int style = ImGuiColorEditFlags_Float | ImGuiColorEditFlags_HDR | ImGuiColorEditFlags_NoInputs;
        ImGui::ColorEdit4("##value", &value.x, style | (parameter.components() == 3 ? ImGuiColorEditFlags_NoAlpha : 0));
    } else if (!parameter.range) {
        ImGui::DragScalarN("##value", ImGuiDataType_Float, &value.x, parameter.components(),
                           parameter.type == "int" ? 0.2F : 0.01F, nullptr, nullptr,
                           parameter.type == "int" ? "%.0f" : "%.3f");
    } else {
        ImGui::SliderScalarN("##value", ImGuiDataType_Float, &value.x, parameter.components(), &range.x, &range.y,
                             parameter.type == "int" ? "%.0f" : "%.3f", ImGuiSliderFlags_AlwaysClamp);
    }
    if (parameter.type == "int") value.x = std::round(value.x);
    if (!parameter.accepts(value)) value = before;  // any number can be typed in
    ImGui::SameLine(0, ImGui::GetStyle().ItemInnerSpacing.x);
    if (value != own && putBackButton(fmt::format("{:g}", fmt::join(std::span(&own.x, parameter.components()), ", "))))
        value = own;
    showText(parameter.label);
}

/// A preset starts from the values that the gallery gives the work.
void showPresets(const show::Exhibit& exhibit, show::Tuning& tuning) {
    std::vector<show::Preset> presets{{"Default", {}}};
    presets.insert(presets.end(), exhibit.source.presets.begin(), exhibit.source.presets.end());
    for (show::Preset& preset : presets)
        preset.values.insert(exhibit.tuning.values.begin(), exhibit.tuning.values.end());
    const auto chosen = std::ranges::find(presets, tuning.values, &show::Preset::values);
    // ImGui takes "##" for the end of a label, so the user's text is only ever drawn as text.
    const ImVec2 corner = ImGui::GetCursorScreenPos();
    if (ImGui::BeginCombo("Preset", "")) {
        for (const show::Preset& preset : presets) {
            ImGui::PushID(static_cast<int>(&preset - presets.data()));
            if (Gui::row(preset.name, preset.values == tuning.values)) tuning.values = preset.values;
            ImGui::PopID();
        }
        ImGui::EndCombo();
    }
    const ImVec2 padding = ImGui::GetStyle().FramePadding;
    const ImVec4 field(corner.x, corner.y, corner.x + ImGui::CalcItemWidth() - ImGui::GetFrameHeight(),
                       corner.y + ImGui::GetFrameHeight());
    ImGui::GetWindowDrawList()->AddText(
        nullptr, 0, {corner.x + padding.x, corner.y + padding.y}, ImGui::GetColorU32(ImGuiCol_Text),
        chosen == presets.end() ? "Your own" : chosen->name.c_str(), nullptr, 0, &field);
}

}  // namespace

void showViews(player::ViewMode& view) {
    using enum player::ViewMode;
    constexpr std::array<std::pair<const char*, player::ViewMode>, 6> kChoices{{{"Lit", Lit},
                                                                                {"Diffuse", Diffuse},
                                                                                {"Specular", Specular},
                                                                                {"Occlusion", Occlusion},
                                                                                {"Shadow", Shadow},
                                                                                {"Proxy boxes", Boxes}}};
    for (size_t i = 0; i < kChoices.size(); ++i) {
        if (i % 3 != 0) ImGui::SameLine((0.9F + 5.8F * static_cast<float>(i % 3)) * ImGui::GetFontSize());
        if (ImGui::RadioButton(kChoices[i].first, view == kChoices[i].second)) view = kChoices[i].second;
    }
}

void showLight(const show::Exhibit& exhibit, show::Tuning& tuning) {
    const glm::vec3 centre = exhibit.box.centre;
    const glm::vec3 offset = tuning.light - centre;
    const float before = glm::degrees(std::atan2(offset.x, offset.z));
    float degrees = before;
    ImGui::PushItemWidth(8 * ImGui::GetFontSize());
    if (ImGui::SliderFloat("##light", &degrees, -180, 180, "%.0f°"))
        tuning.light = core::orbit(tuning.light, centre, degrees - before);
    ImGui::SameLine(0, ImGui::GetStyle().ItemInnerSpacing.x);
    if (tuning.light != exhibit.tuning.light && putBackButton("the light elsewhere"))
        tuning.light = exhibit.tuning.light;
    showText("Move the light");
    const float reach = glm::distance(exhibit.tuning.light, centre);
    ImGui::SliderFloat("Its height", &tuning.light.y, centre.y - 0.35F * reach, centre.y + reach, "%.1f m");
    ImGui::PopItemWidth();
}

void showParameters(const show::Exhibit& exhibit, show::Tuning& tuning) {
    ImGui::PushItemWidth(8 * ImGui::GetFontSize());
    if (!exhibit.source.presets.empty()) showPresets(exhibit, tuning);
    for (const show::Parameter& parameter : exhibit.source.parameters) {
        const auto value = tuning.values.find(parameter.name);
        if (value == tuning.values.end()) continue;
        ImGui::PushID(parameter.name.c_str());
        const auto own = exhibit.tuning.values.find(parameter.name);
        showParameter(parameter, value->second, own != exhibit.tuning.values.end() ? own->second : value->second);
        ImGui::PopID();
    }
    ImGui::PopItemWidth();
}

}  // namespace app
