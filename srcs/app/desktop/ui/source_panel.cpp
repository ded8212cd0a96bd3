#include <SDL.h>
#include <imgui.h>

#include "app/desktop/ui/gui.hpp"
#include "app/desktop/ui/work_panels.hpp"
#include "studio/files/files.hpp"

namespace app {
namespace {

/// The work's source files, each once, though several passes may share one.
std::vector<const show::SourceFile*> textsOf(const show::ExhibitSource& source) {
    std::vector<const show::SourceFile*> texts;
    for (const show::CanvasPass* pass : source.passesInUse()) {
        for (const show::SourceFile& code : pass->code) {
            const auto same = [&](const show::SourceFile* known) {
                return known->path == code.path && known->part == code.part;
            };
            if (std::ranges::none_of(texts, same)) texts.push_back(&code);
        }
    }
    for (const show::SourceFile& part : source.parts) texts.push_back(&part);
    return texts;
}

void showLines(std::string_view text) {
    std::vector<std::string_view> lines;
    for (size_t start = 0; start < text.size(); start += lines.back().size() + 1)
        lines.push_back(text.substr(start, text.find('\n', start) - start));
    ImGuiListClipper clipper;
    for (clipper.Begin(static_cast<int>(lines.size())); clipper.Step();) {
        for (int i = clipper.DisplayStart; i < clipper.DisplayEnd; ++i) {
            const std::string_view code = lines[i].substr(0, lines[i].find("//"));
            ImGui::TextColored({0.5F, 0.47F, 0.42F, 1}, "%4d  ", i + 1);
            ImGui::SameLine(0, 0);
            ImGui::TextUnformatted(code.begin(), code.end());
            ImGui::SameLine(0, 0);
            ImGui::PushStyleColor(ImGuiCol_Text, {0.6F, 0.72F, 0.56F, 1});
            ImGui::TextUnformatted(code.end(), lines[i].end());
            ImGui::PopStyleColor();
        }
    }
}

}  // namespace

void showSource(const show::Exhibit& exhibit, ViewerState& viewer) {
    const float letter = ImGui::GetFontSize();
    const ImVec2 screen = ImGui::GetIO().DisplaySize;
    const ImVec2 size(std::clamp(screen.x - 22.25F * letter, 8 * letter, 58 * letter),
                      std::max(screen.y - 4.5F * letter, letter));
    ImGui::SetNextWindowSizeConstraints(size, size);
    Gui::beginPanel("source", {0, 0}, ImGuiWindowFlags_HorizontalScrollbar);
    const auto texts = textsOf(exhibit.source);
    if (texts.empty()) ImGui::TextDisabled("It has no code to show.");
    for (const show::SourceFile* text : texts) {
        Gui::heading(text->part.empty() ? text->path.filename().string() : text->part);
        ImGui::PushID(text);
        if (ImGui::Button("Open in the editor") && SDL_OpenURL(studio::uriOf(text->path).c_str()) != 0)
            viewer.complain(fmt::format("Cannot open {}: {}", text->path.string(), SDL_GetError()));
        ImGui::PopID();
        Gui::pushMonospace();
        ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {0, 0.15F * letter});
        showLines(text->text);
        ImGui::PopStyleVar();
        ImGui::PopFont();
    }
    ImGui::End();
}

}  // namespace app
