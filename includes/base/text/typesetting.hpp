// Text in any script, set into a picture by Pango: in the gallery's typeface, or in whichever installed font has it.
#pragma once

#include <glm/vec2.hpp>
#include <optional>
#include <string>

#include "base/media/image.hpp"

namespace base {

struct Paragraph {
    std::string text;  ///< UTF-8
    bool bold = false;
    float size = 32;  ///< pixels from one line to the next
    glm::u8vec4 colour{255};
    float tracking = 0;  ///< added between letters, as a share of the size
    bool centred = false;
};

/// Wraps the paragraphs within the margins, in the middle of the height. Text too long for the picture is set smaller.
void typeset(Image& image, const std::vector<Paragraph>& paragraphs, glm::ivec2 margin);

/// On a clear ground that is just large enough. It wraps at `width`.
Image typeset(const Paragraph& paragraph, float width);

/// Whether it is all Latin, Greek or Cyrillic, which can be drawn letter by letter from the gallery's typeface.
bool isPlainScript(const std::string& text);

/// Why the text cannot be shown as it is written, and what to do, as the rest of a sentence about it.
std::optional<std::string> faultInText(const std::string& text);

}  // namespace base
