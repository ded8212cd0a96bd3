#include "studio/film/numbered_name.hpp"

#include "studio/text/pattern.hpp"

namespace studio {

std::optional<std::filesystem::path> numberedName(const std::filesystem::path& pattern, int64_t number) {
    static const Pattern place(R"((.*)%(\d{0,2})d(.*))");
    const std::vector<std::string> match = place.match(pattern.filename());
    if (match.empty()) return std::nullopt;
    return pattern.parent_path() / fmt::format("{}{:0{}}{}", match[1], number, std::stoi("0" + match[2]), match[3]);
}

}  // namespace studio
