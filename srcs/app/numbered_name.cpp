#include "app/numbered_name.hpp"

#include <fmt/format.h>

#include <regex>

namespace app {

std::optional<std::filesystem::path> numberedName(const std::filesystem::path& pattern, int64_t number) {
    static const std::regex place(R"((.*)%(\d{0,2})d(.*))");
    const std::string name = pattern.filename();
    std::smatch match;
    if (!std::regex_match(name, match, place)) return std::nullopt;
    return pattern.parent_path() /
           fmt::format("{}{:0{}}{}", match.str(1), number, std::stoi("0" + match.str(2)), match.str(3));
}

}  // namespace app
