// Text set into a picture, in the gallery's typeface.
#pragma once

#include <glm/vec2.hpp>
#include <string>

#include "base/image.hpp"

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

}  // namespace base
