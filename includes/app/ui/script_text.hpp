// Users' text in the panels. ImGui can neither shape letters nor find other fonts, so text that needs either is set by
// the gallery's own typesetter, and shown as a picture.
#pragma once

#include <string>

namespace app {

/// As ImGui::TextUnformatted, in the present font's size and the present colour. It wraps at `width`, or else at
/// the panel's edge.
void showText(const std::string& text, bool bold = false, float width = 0);

/// Once a frame, after drawing: frees the pictures that it did not show.
void forgetUnusedText();

}  // namespace app
