// The works that a command asks for: which files, as which kinds, and with which values.
#pragma once

#include "studio/import/gallery.hpp"

namespace studio {

struct Selection {
    std::vector<std::filesystem::path> paths;
    bool pictures = false;                             ///< a folder's pictures and videos hang too
    std::map<std::string, const show::Kind*> kinds{};  ///< by exhibit; no name for all that can be of that kind
    bool namesMustExist = false;                       ///< a name in `kinds` that no exhibit has is an error
    std::string distance{};                            ///< the distance function of those that become solids
};

struct Assignment {
    std::string exhibit;
    std::string parameter;
    std::vector<double> numbers;
};

struct Overrides {
    std::vector<std::pair<std::string, std::string>> presets;  ///< each after its exhibit
    std::vector<Assignment> assignments;
    void applyTo(Gallery& gallery) const;
};

/// A work that is asked by name, or is the only one, fails if it cannot be of that kind. Others stay what they are.
Gallery collectAsAsked(const Selection& selection);

}  // namespace studio
