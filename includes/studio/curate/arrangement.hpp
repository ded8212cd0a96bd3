// All that the arranging mode can change about a gallery, as one value that can be compared, kept and put back.
#pragma once

#include "studio/import/gallery.hpp"

namespace studio {

struct Arrangement {
    std::map<show::WorkId, PlacementHints> works;  ///< without their lines in the file
    std::vector<show::Room> rooms;                 ///< without what the layout works out
    std::vector<show::Shot> shots;                 ///< recorded since the last save

    bool operator==(const Arrangement&) const = default;

    static Arrangement of(const Gallery& gallery);

    /// The gallery must be arranged again afterwards. The shots are left out.
    void applyTo(Gallery& gallery) const;

    /// A three-way merge: `theirs`, with whatever this has changed since `base`.
    Arrangement rebased(const Arrangement& base, Arrangement theirs) const;

    /// Fixes each work that the layout would otherwise move from where it is in `shown`, such as into a place that
    /// another has just left.
    void keepOthersStill(const Gallery& shown);
};

}  // namespace studio
