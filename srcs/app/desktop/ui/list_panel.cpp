#include <imgui.h>

#include "app/desktop/ui/gui.hpp"
#include "app/desktop/ui/work_panels.hpp"

namespace app {

void showList(ViewerState& viewer) {
    const auto& exhibits = viewer.show.exhibits;
    const auto subject = viewer.subject();
    std::optional<size_t> chosen;
    Gui::beginColumn("list", {0, 0}, 17);
    Gui::heading(viewer.show.title);
    ImGuiListClipper clipper;
    for (clipper.Begin(static_cast<int>(exhibits.size())); clipper.Step();) {
        for (int i = clipper.DisplayStart; i < clipper.DisplayEnd; ++i) {
            ImGui::PushID(i);
            if (Gui::row(exhibits[i].title.substr(0, exhibits[i].title.find('\n')), subject == i)) chosen = i;
            ImGui::PopID();
        }
    }
    ImGui::End();
    if (!chosen) return;
    const bool wasInspecting = viewer.inspecting.has_value();
    viewer.goTo(chosen);
    viewer.showList = false;
    if (wasInspecting) viewer.inspect(*chosen);
}

}  // namespace app
