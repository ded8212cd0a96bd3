// Users' text in the panels. ImGui can neither shape letters nor find other fonts, so text that needs either is set by
// the gallery's own typesetter, and shown as a picture.
#pragma once

#include "core/prelude.hpp"

namespace app {

/// Shows text in the present font's size and colour, wrapped at `width` or else at the panel's edge.
void showText(const std::string& text, bool bold = false, float width = 0);

/// Frees the pictures of text that the last frame did not show. Call it after each frame.
void forgetUnusedText();

}  // namespace app
