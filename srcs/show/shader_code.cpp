#include "show/shader_code.hpp"

#include <sstream>

namespace show {

std::string Place::comment() const {
    const auto found = file->comments.find(line);
    const std::string text = found == file->comments.end() ? "" : found->second;
    const size_t first = std::min(text.find_first_not_of(" \t"), text.size());
    return text.substr(first, text.find_last_not_of(" \t") + 1 - first);
}

core::Error Place::error(std::string_view message) const {
    constexpr size_t kLongestLine = 400;
    if (file->text.empty()) return {location(), message};
    std::istringstream lines(file->text);
    std::string shown;
    for (int i = 0; i < line; ++i) std::getline(lines, shown);
    return {location(), fmt::format("{}\n{:5} | {}", message, line, shown.substr(0, kLongestLine))};
}

std::string driverName(const std::string& name) {
    const auto spells = [&](const char* letters) { return name.find_first_not_of(letters) == std::string::npos; };
    const bool swizzle = name.size() <= 4 && (spells("xyzw") || spells("rgba") || spells("stpq"));
    return swizzle ? name : name + kAuthorSuffix;
}

}  // namespace show
