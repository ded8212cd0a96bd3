#include "studio/export/pack_layout.hpp"

#include "studio/files/files.hpp"

namespace studio {

namespace fs = std::filesystem;

const fs::path& PackLayout::folderFor(const fs::path& real, const fs::path& wanted) {
    const auto [entry, isNew] = folders_.try_emplace(real);
    if (isNew)
        taken_.insert(entry->second =
                          wanted.empty() || taken_.contains(wanted) ? fs::path(std::to_string(++trees_)) : wanted);
    return entry->second;
}

void PackLayout::add(const fs::path& file, const fs::path& from, const fs::path& way) {
    if (contains(file)) return;
    fs::path wanted;
    if (!way.empty() && way.is_relative()) {
        const fs::path& start = folderFor(from);
        wanted = (start / way).lexically_normal().parent_path();
        if (!isWithin(wanted, *start.begin())) wanted.clear();
    }
    fs::path place = folderFor(file.parent_path(), wanted) / file.filename();
    if (taken_.contains(place)) place = std::to_string(++trees_) / file.filename();
    taken_.insert(places_[file] = place);
    treesWithFiles_.insert(*place.begin());
}

void PackLayout::addBeside(const fs::path& file, const fs::path& other) {
    const fs::path place = places_.at(other).parent_path() / file.filename();
    if (!contains(file) && !isFile(other.parent_path() / file.filename()) && taken_.insert(place).second)
        places_[file] = place;
    add(file);
}

fs::path PackLayout::placeOf(const fs::path& file) const {
    const fs::path& place = places_.at(file);
    return "works" / (treesWithFiles_.size() > 1 ? place : place.lexically_relative(*place.begin()));
}

}  // namespace studio
