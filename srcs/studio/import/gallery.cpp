#include "studio/import/gallery.hpp"

namespace studio {

void checkExhibitCount(size_t count, const std::filesystem::path& source) {
    if (count > kMostExhibits) throw core::Error({source}, "more than the limit of 5,000 exhibits");
}

size_t Gallery::indexOf(const std::string& name, const core::Location& where) const {
    if (const auto index = find(name)) return *index;
    std::vector<std::string> known;
    std::ranges::transform(exhibits, std::back_inserter(known), &Exhibit::name);
    throw core::Error(where, core::unknown("exhibit", name, known));
}

}  // namespace studio
