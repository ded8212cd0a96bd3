#include <imgui.h>

#include "app/desktop/curating/arranging_ui.hpp"
#include "app/desktop/ui/gui.hpp"
#include "app/desktop/ui/script_text.hpp"

namespace app {

void showQuestion(Curator& curator, ViewerState& viewer) {
    using enum Curator::Question;
    using enum Curator::Saving;
    const Curator::Question question = curator.question;
    if (question == None) return;
    const auto button = [](const char* label) { return ImGui::Button(label, {-1, 0}); };
    Controls::freeMouse();
    Gui::beginColumn("question", {0.5F, 0.4F}, 22);
    Gui::bringToFront();
    ImGui::PushTextWrapPos();
    Gui::heading(question == Quit            ? "The show is not saved"
                 : question == ChangedOnDisk ? "The file has changed on disk"
                                             : "The file cannot be changed");
    showText(curator.file().path().filename().string());
    if (question == Quit) {
        if (button("Save and quit")) curator.save(Carefully);
        if (button("Quit without saving (Ctrl+Q)")) viewer.over = true;
    } else {
        if (question == ChangedOnDisk && button("Keep its changes, and add mine")) curator.save(Merging);
        if (button("Save as a new file")) curator.save(AsNew);
    }
    if (button("Cancel (Esc)")) curator.question = None;
    ImGui::PopTextWrapPos();
    ImGui::End();
}

}  // namespace app
