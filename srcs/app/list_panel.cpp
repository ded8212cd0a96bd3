#include <imgui.h>

#include "app/gui.hpp"
#include "app/work_panels.hpp"

namespace app {

void showList(Visit& visit) {
    const auto& exhibits = visit.gallery.exhibits;
    const auto subject = visit.subject();
    std::optional<size_t> chosen;
    Gui::beginColumn("list", {0, 0}, 17);
    Gui::heading(visit.gallery.title);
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
    const bool wasInspecting = visit.inspecting.has_value();
    visit.goTo(chosen);
    visit.showList = false;
    if (wasInspecting) visit.inspect(*chosen);
}

}  // namespace app
