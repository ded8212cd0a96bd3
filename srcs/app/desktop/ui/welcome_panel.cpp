#include "app/desktop/ui/welcome_panel.hpp"

#include <imgui.h>

#include "app/desktop/ui/gui.hpp"
#include "app/desktop/ui/script_text.hpp"
#include "app/desktop/window/input.hpp"

namespace app {

void showWelcome(ViewerState& viewer) {
    const float letter = ImGui::GetFontSize();
    ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, {std::round(1.5F * letter), std::round(letter)});
    ImGui::PushStyleVar(ImGuiStyleVar_FramePadding, {0, std::round(letter / 2)});
    Gui::beginColumn("welcome", {0.5F, 1}, 29);
    ImGui::PushTextWrapPos();
    Gui::heading(viewer.show.title, Gui::Heading::Banner);
    showText(viewer.show.welcome);
    ImGui::Spacing();

    const bool hasRequirements = !viewer.show.requirements.empty();
    const float choices = hasRequirements ? 3 : 2;
    if (Gui::button("Walk", choices)) viewer.showWelcome = false;
    if (Gui::button("The tour", choices)) perform(Action::Tour, viewer);
    if (hasRequirements && Gui::button("The requirements", choices)) perform(Action::Requirements, viewer);
    ImGui::PopTextWrapPos();
    ImGui::End();
    ImGui::PopStyleVar(2);
}

}  // namespace app
