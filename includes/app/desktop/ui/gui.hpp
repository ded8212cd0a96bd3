// Dear ImGui on the window, in the gallery's typeface and colours.
#pragma once

#include <SDL.h>

#include "gl/context/context.hpp"

namespace app {

class Gui : core::Pinned {
public:
    explicit Gui(const gl::Context& context);
    ~Gui();

    /// True when a panel takes the event for itself. A captured mouse belongs to the camera.
    static bool handle(const SDL_Event& event);
    /// Later events must wait for the next frame, or a slow frame would find the pointer gone from the click.
    static bool hasUnseenClick();

    /// Panels are declared between these two. `end` draws them over the window.
    static void begin();
    static void end();
    /// `corner` runs from (0, 0) at the top left to (1, 1). ImGui::End closes it.
    static void beginPanel(const char* name, glm::vec2 corner, int flags = 0);
    /// Draws the open panel over all others.
    static void bringToFront();
    /// Begins a panel that is `width` font sizes wide, and scrolls if the window is too low for it.
    static void beginColumn(const char* name, glm::vec2 corner, float width);
    /// The column on the right, for the inspector and the requirements.
    static void beginSidePanel(const char* name);
    /// The side panel's share of the window's width, or 0 if the window is too narrow for a work beside it.
    static float sidePanelShare();
    /// Convert from the window's points to the picture's -1 to 1, rightwards and upwards, and back.
    static glm::vec2 inPicture(glm::vec2 point);
    static glm::vec2 inWindow(glm::vec2 point);

    /// True when clicked. The text is the user's, so it is drawn beside the row and never serves as its label.
    static bool row(const std::string& text, bool chosen);
    /// A button in a row of `inRow` equal ones, which fills the panel's width. True when clicked.
    static bool button(const char* label, float inRow, bool enabled = true);
    enum class Heading { Usual, Banner };
    static void heading(const std::string& text, Heading size = Heading::Usual);
    /// Selects the monospace font, until ImGui::PopFont.
    static void pushMonospace();
    /// The radius of a mark that can be dragged, in the window's points.
    static float handleRadius();
    /// True while the pointer is over a panel.
    static bool hasPointer();
    /// True while a slider is held.
    static bool busy();
};

}  // namespace app
