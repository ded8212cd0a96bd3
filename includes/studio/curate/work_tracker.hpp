// Knows each work again when a gallery is read anew, so that unsaved changes follow their works. A name does not tell:
// an entry that is added above another may take its name.
#pragma once

#include "studio/import/gallery.hpp"

namespace studio {

class WorkTracker {
public:
    explicit WorkTracker(const Gallery& gallery);

    /// Gives each work the id that it had, or a new one. A work that is gone is remembered until it returns.
    void identify(Gallery& gallery);

    /// The works that a work which is gone may have become, if that could not be told.
    std::vector<show::WorkId> candidatesFor(const show::WorkId& id) const;
    /// From the next reading on, the candidate has that work's id.
    void decide(const show::WorkId& id, const show::WorkId& candidate);

    /// What a work is known by.
    struct Record {
        show::WorkId id;
        std::string source{};  ///< its file, and which shader of that it is
        std::string name{};
        std::string givenName{};  ///< in its entry
        std::string place{};      ///< its entry's placement keys
        std::string entry{};      ///< all its entry's keys but the source
        std::string stamp{};      ///< of its file, which renaming does not change; empty if that is missing
        bool present = true;
        std::vector<show::WorkId> candidates{};
    };

private:
    std::vector<Record> records_;
};

}  // namespace studio
