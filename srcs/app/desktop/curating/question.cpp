#include <imgui.h>

#include "app/desktop/curating/arranging_ui.hpp"
#include "app/desktop/ui/gui.hpp"
#include "app/desktop/ui/script_text.hpp"
#include "app/desktop/window/viewer_state.hpp"

namespace app {
namespace {

bool answer(const char* label) { return ImGui::Button(label, {-1, 0}); }

void askHowToSave(Curator& curator, ViewerState& viewer) {
    using enum Curator::Question;
    using enum Curator::Saving;
    const Curator::Question question = curator.question;
    Gui::heading(question == Quit            ? "The show is not saved"
                 : question == ChangedOnDisk ? "The file has changed on disk"
                                             : "The file cannot be changed");
    showText(curator.file().path().filename().string());
    if (question == Quit) {
        if (answer("Save and quit")) curator.save(Carefully);
        if (answer("Quit without saving (Ctrl+Q)")) viewer.over = true;
    } else {
        if (question == ChangedOnDisk && answer("Keep its changes, and add mine")) curator.save(Merging);
        if (answer("Save as a new file")) curator.save(AsNew);
    }
    if (answer("Cancel (Esc)")) curator.question = None;
}

void offerSavedShow(Curator& curator) {
    Gui::heading("These works have a saved show");
    showText(curator.offered().value_or("").string());
    if (answer("Open it")) curator.openOffered();
    if (answer("Go on without it (Esc)")) curator.question = Curator::Question::None;
}

void askWhichWork(Curator& curator, const show::WorkId& id, const std::vector<size_t>& exhibits,
                  const studio::Gallery& gallery) {
    Gui::heading("Which work gets your changes?");
    showText(fmt::format("You have unsaved changes to {}, and the file no longer tells which work that is.", id.name));
    for (const size_t index : exhibits) {
        if (answer(fmt::format("The one at line {}##{}", gallery.exhibits[index].hints.where.line, index).c_str()))
            curator.decide(id, index);
    }
    if (answer("None: give the changes up")) curator.decide(id, std::nullopt);
    if (answer("Later (Esc)")) curator.question = Curator::Question::None;
}

}  // namespace

void showQuestion(Curator& curator, ViewerState& viewer) {
    using enum Curator::Question;
    if (curator.question == WhichWork && !curator.doubt()) curator.question = None;
    if (curator.question == None) return;
    Controls::freeMouse();
    Gui::beginColumn("question", {0.5F, 0.4F}, 22);
    Gui::bringToFront();
    ImGui::PushTextWrapPos();
    if (const auto doubt = curator.question == WhichWork ? curator.doubt() : std::nullopt) {
        askWhichWork(curator, doubt->first, doubt->second, viewer.gallery);
    } else if (curator.question == OpenSaved) {
        offerSavedShow(curator);
    } else {
        askHowToSave(curator, viewer);
    }
    ImGui::PopTextWrapPos();
    ImGui::End();
}

}  // namespace app
