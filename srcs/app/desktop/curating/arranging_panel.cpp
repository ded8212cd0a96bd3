#include <imgui.h>

#include <glm/gtc/color_space.hpp>

#include "app/desktop/curating/arranging_ui.hpp"
#include "app/desktop/ui/gui.hpp"
#include "app/desktop/ui/script_text.hpp"

namespace app {
namespace {

bool editText(const char* label, std::string& text) {
    constexpr size_t kSpare = 1024;  // bytes that can be typed or pasted in one frame
    std::string buffer = text + std::string(kSpare, '\0');
    if (!ImGui::InputText(label, buffer.data(), buffer.size())) return false;
    text = buffer.substr(0, buffer.find('\0'));
    return true;
}

/// Dragged, or typed after a double click.
bool editNumber(const char* label, float& value, float step, glm::vec2 range, const char* format) {
    return ImGui::DragFloat(label, &value, step, range.x, range.y, format, ImGuiSliderFlags_AlwaysClamp);
}

void showFile(Curator& curator) {
    const studio::EditHistory& history = curator.history();
    if (Gui::button("Undo", 3, history.canUndo())) curator.undo();
    if (Gui::button("Redo", 3, history.canRedo())) curator.redo();
    if (Gui::button("Save", 3)) curator.save(Curator::Saving::Carefully);
    ImGui::PushStyleColor(ImGuiCol_Text, ImGui::GetStyleColorVec4(ImGuiCol_TextDisabled));
    const char* state = !curator.file().exists() ? "Save makes "
                        : curator.isSaved()      ? "All is saved in "
                                                 : "Not yet saved in ";
    showText(state + curator.file().path().filename().string());
    for (const show::WorkId& id : curator.awaited()) showText("The changes to " + id.name + " wait for it to return.");
    ImGui::PopStyleColor();
}

void showWork(Curator& curator, size_t index, const ViewerState& viewer) {
    const studio::Exhibit& work = viewer.gallery.exhibits[index];
    const studio::Placing before = curator.placingOf(index);
    studio::Placing placing = before;
    studio::PlacementHints& hints = curator.hintsOf(index);
    ImGui::PushID(static_cast<int>(index));
    if (std::string title = hints.title.value_or(work.title); editText("Title", title)) hints.title = title;
    if (std::string about = hints.about.value_or(work.about); editText("Caption", about)) hints.about = about;
    ImGui::PopID();
    if (float size = placing.metresHigh(); editNumber("Size", size, 0.01F, {0.05F, 20}, "%.2f m"))
        placing.resize(work, size);
    if (float height = placing.box.centre.y; editNumber("Height", height, 0.01F, {0, 20}, "%.2f m"))
        placing.box.moveTo({placing.box.centre.x, height, placing.box.centre.z});
    if (!work.hangs() || hints.position) editNumber("Turn", placing.box.turn, 1, {-180, 180}, "%.0f°");
    if (!work.hangs()) {
        ImGui::DragFloat3("Light", &placing.light.x, 0.02F, -20000, 20000, "%.2f", ImGuiSliderFlags_AlwaysClamp);
        if (Gui::button("Light it from above me", 1))
            placing.light = viewer.frame.camera.roundedEye() + 2.5F * core::kUp;
    }
    ImGui::Checkbox(work.hangs() ? "Frame" : "Plinth", work.hangs() ? &hints.frame : &hints.plinth);
    ImGui::SameLine();
    ImGui::Checkbox("Placard", &hints.placard);
    curator.place(index, before, placing);
}

/// The room that the visitor stands in.
void showRoom(std::vector<show::Room>& rooms, const ViewerState& viewer) {
    const size_t number = std::min<size_t>(viewer.show.roomAt(viewer.frame.camera.eye), rooms.size() - 1);
    show::Room& room = rooms[number];
    ImGui::PushID(static_cast<int>(number));
    editText(fmt::format("Room {}", number + 1).c_str(), room.title);
    glm::vec3 colour = glm::convertLinearToSRGB(room.colour, 2.4F);
    if (ImGui::ColorEdit3("Colour", &colour.r, ImGuiColorEditFlags_DisplayHex))
        room.colour = glm::convertSRGBToLinear(glm::round(255.F * glm::clamp(colour, 0.F, 1.F)) / 255.F);
    editNumber("Daylight", room.daylight, 0.01F, {0, 10}, "%.2f");
    ImGui::PopID();
}

void showPath(Curator& curator) {
    std::vector<show::Shot>& shots = curator.history().draft().shots;
    if (Gui::button("Pose (F5)", 3)) curator.addPose(false);
    if (Gui::button("Play (F6)", 3, !shots.empty())) curator.playShot();
    if (Gui::button("New shot", 3, !shots.empty())) curator.addPose(true);
    if (shots.empty()) return;
    show::Shot& shot = shots.back();
    const std::string label = fmt::format("{} pose{}###seconds", shot.path.size(), shot.path.size() == 1 ? "" : "s");
    if (auto seconds = static_cast<float>(shot.seconds);
        editNumber(label.c_str(), seconds, 0.1F, {0.1F, 3600}, "%.1f s"))
        shot.seconds = seconds;
    if (std::string title = shot.title.value_or(""); editText("Caption", title))
        shot.title = title.empty() ? std::nullopt : std::optional(title);
}

}  // namespace

void showArrangingPanel(Curator& curator, const ArrangingMode& mode, ViewerState& viewer) {
    Gui::beginSidePanel("arranging");
    ImGui::PushTextWrapPos();
    ImGui::PushItemWidth(-4.6F * ImGui::GetFontSize());
    Gui::heading("Arranging");
    showFile(curator);
    if (viewer.gallery.museumRooms() > 0) {
        ImGui::Separator();
        showRoom(curator.history().draft().rooms, viewer);
    }
    ImGui::Separator();
    if (const auto work = mode.chosen()) {
        showWork(curator, *work, viewer);
    } else {
        ImGui::TextDisabled("Click a work to choose it, and drag to move it.");
    }
    ImGui::Separator();
    showPath(curator);
    ImGui::PopItemWidth();
    ImGui::PopTextWrapPos();
    ImGui::End();
}

}  // namespace app
