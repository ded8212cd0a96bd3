// The mouse and the keys, as one canvas knows them. Points run from 0 to 1, from its bottom left corner.
#pragma once

#include <bitset>

#include "core/prelude.hpp"

namespace show {

struct CanvasInput {
    std::optional<glm::vec2> pointer;  ///< where it last pointed, pressed or not
    glm::vec2 dragged{0};              ///< where it last was while pressed
    glm::vec2 pressedAt{0};
    bool held = false;
    int clicks = 0;  ///< counted, so that none is lost between two frames

    /// The keys are indexed by JavaScript's key codes. Each press flips a toggle.
    std::bitset<256> keys;
    std::bitset<256> toggles;

    bool operator==(const CanvasInput&) const = default;
};

}  // namespace show
