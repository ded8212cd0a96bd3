// The kinds of work, with all that loading, layout and navigation need to know of each. How a kind is drawn is its
// class in player/works.
#pragma once

#include "core/prelude.hpp"

namespace show {

struct Kind {
    std::string_view name;
    /// A file is of this kind if it defines all the functions in any one of these sets.
    std::vector<std::vector<std::string>> hooks{};
    bool hangs = false;        ///< on a wall; the other kinds stand on a plinth
    bool flat = false;         ///< a picture in the web's dialects, with passes; it can fill the window
    bool stopsFlyers = false;  ///< a flying visitor stops at the surface of its distance field
    bool allowsDive = false;   ///< a double click flies towards a point of that surface
    bool allowsSlice = false;  ///< it can be cut open, to show its distance field
    bool hasSurface = false;   ///< its distance field can be exported as a mesh
    float depth = 1;           ///< of its proxy box, as a share of its height
    float aspect = 1;          ///< of its proxy box, unless a pragma gives another
};

/// The kinds, in the order in which a file is tested against them.
std::span<const Kind> kinds();
std::vector<std::string> kindNames();
const Kind& kindNamed(std::string_view name);

/// The kind of a file that defines those functions, or null if such a file is no exhibit.
const Kind* kindDefining(const std::set<std::string>& functions);

}  // namespace show
