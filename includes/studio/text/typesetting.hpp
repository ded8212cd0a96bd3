// Text in any script, set into a picture by Pango: in the gallery's typeface, or in whichever installed font has it.
#pragma once

#include "show/media.hpp"

namespace studio {

/// Wraps the paragraphs within the margins, in the middle of the height. Text too long for the picture is set smaller.
void typeset(core::Image& image, const std::vector<show::Paragraph>& paragraphs, glm::ivec2 margin);

/// Sets the paragraph on a clear ground that is just large enough. It wraps at `width`.
core::Image typeset(const show::Paragraph& paragraph, float width);

/// Whether it is all Latin, Greek or Cyrillic, which can be drawn letter by letter from the gallery's typeface.
bool isPlainScript(const std::string& text);

/// Why the text cannot be shown as it is written, and what to do, as the rest of a sentence about it.
std::optional<std::string> faultInText(const std::string& text);

}  // namespace studio
