#include "app/desktop/ui/script_text.hpp"

#include <imgui.h>

#include <bit>

#include "gl/texture.hpp"
#include "studio/text/typesetting.hpp"

namespace app {
namespace {

struct Lettering {
    gl::Texture texture;
    bool shown = false;
};

/// The pictures of text, by text, weight, size and width.
std::map<std::tuple<std::string, bool, float, float>, Lettering>& letterings() {
    static std::map<std::tuple<std::string, bool, float, float>, Lettering> all;
    return all;
}

gl::Texture whiteLettering(const show::Paragraph& paragraph, float width) {
    core::Image image = studio::typeset(paragraph, width);
    for (glm::u8vec4& pixel : image.pixels) pixel = {255, 255, 255, pixel.a};
    return gl::Texture({.size = image.size, .sampling = {gl::Filter::Linear}, .pixels = image.pixels.data()});
}

}  // namespace

void showText(const std::string& text, bool bold, float width) {
    if (studio::isPlainScript(text)) {
        ImGui::TextUnformatted(text.c_str());
        return;
    }
    const float density = ImGui::GetIO().DisplayFramebufferScale.x;
    const float size = 1.15F * ImGui::GetFontSize() * density;
    width = density * std::max(width > 0 ? width : ImGui::GetContentRegionAvail().x - 2, size);
    const std::tuple key(text, bold, size, width);
    if (!letterings().contains(key)) letterings().emplace(key, Lettering{whiteLettering({text, bold, size}, width)});
    Lettering& lettering = letterings().at(key);
    lettering.shown = true;
    const glm::vec2 extent = glm::vec2(lettering.texture.size()) / density;
    // ImTextureID is a pointer or an integer, by ImGui's version.
    const auto id = std::bit_cast<ImTextureID>(uintptr_t{lettering.texture.id()});
    const ImVec2 corner = ImGui::GetCursorScreenPos();
    ImGui::GetWindowDrawList()->AddImage(id, corner, {corner.x + extent.x, corner.y + extent.y}, {0, 0}, {1, 1},
                                         ImGui::GetColorU32(ImGuiCol_Text));
    ImGui::Dummy({extent.x, extent.y});
}

void forgetUnusedText() {
    std::erase_if(letterings(), [](const auto& entry) { return !entry.second.shown; });
    for (auto& [key, lettering] : letterings()) lettering.shown = false;
}

}  // namespace app
