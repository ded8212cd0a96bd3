#include "app/ui/script_text.hpp"

#include <imgui.h>

#include <glm/glm.hpp>
#include <map>

#include "base/text/typesetting.hpp"
#include "gl/texture.hpp"

namespace app {
namespace {

struct Lettering {
    gl::Texture texture;
    bool shown = false;
};

/// By text, weight, size and width.
std::map<std::tuple<std::string, bool, float, float>, Lettering>& letterings() {
    static std::map<std::tuple<std::string, bool, float, float>, Lettering> all;
    return all;
}

gl::Texture whiteLettering(const base::Paragraph& paragraph, float width) {
    base::Image image = base::typeset(paragraph, width);
    for (glm::u8vec4& pixel : image.pixels) pixel = {255, 255, 255, pixel.a};
    return gl::Texture({.size = image.size, .sampling = {gl::Filter::Linear}, .pixels = image.pixels.data()});
}

}  // namespace

void showText(const std::string& text, bool bold, float width) {
    if (base::isPlainScript(text)) {
        ImGui::TextUnformatted(text.c_str());
        return;
    }
    const float density = 1 / ImGui::GetIO().FontGlobalScale;
    const float size = 1.15F * ImGui::GetFontSize() * density;
    width = density * std::max(width > 0 ? width : ImGui::GetContentRegionAvail().x - 2, size);
    const std::tuple key(text, bold, size, width);
    if (!letterings().contains(key)) letterings().emplace(key, Lettering{whiteLettering({text, bold, size}, width)});
    Lettering& lettering = letterings().at(key);
    lettering.shown = true;
    const glm::vec2 extent = glm::vec2(lettering.texture.size()) / density;
    // NOLINTNEXTLINE(performance-no-int-to-ptr): ImGui takes a texture's name in a pointer's place
    ImGui::Image(reinterpret_cast<ImTextureID>(uintptr_t{lettering.texture.id()}), {extent.x, extent.y}, {0, 0}, {1, 1},
                 ImGui::GetStyleColorVec4(ImGuiCol_Text));
}

void forgetUnusedText() {
    std::erase_if(letterings(), [](const auto& entry) { return !entry.second.shown; });
    for (auto& [key, lettering] : letterings()) lettering.shown = false;
}

}  // namespace app
