// Gives a canvas the pointer while it is pointed at, and the keyboard while it is inspected or alone. Only a canvas
// whose code reads one of them gets it. A point runs from 0 to 1 across the picture, from its bottom left corner.
#pragma once

#include "player/walk/visit.hpp"
#include "player/works/works.hpp"

namespace player {

struct CanvasPointer {
    Visit& visit;
    const Works& works;

    /// These two return whether the point is on such a canvas.
    bool moveTo(glm::vec2 point) const;
    bool press(glm::vec2 point) const;
    void release() const;
    bool isHeld() const;

    bool hasKeyboard() const;
    /// `code` is JavaScript's key code. Returns whether a canvas takes the key.
    bool pressKey(size_t code, bool repeated) const;
    void releaseKey(size_t code) const;
};

}  // namespace player
