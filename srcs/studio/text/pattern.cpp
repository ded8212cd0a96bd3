#include "studio/text/pattern.hpp"

#include <regex>

namespace studio {

struct Pattern::Compiled : std::regex {
    using basic_regex::basic_regex;
};

Pattern::Pattern(const std::string& expression, bool ignoresCase)
    : compiled_(std::make_shared<Compiled>(expression, ignoresCase ? std::regex::icase : std::regex::ECMAScript)) {}

std::vector<std::string> Pattern::match(const std::string& text) const {
    std::smatch groups;
    std::regex_match(text, groups, *compiled_);
    return {groups.begin(), groups.end()};
}

std::string Pattern::replace(const std::string& text, const std::string& replacement) const {
    return std::regex_replace(text, *compiled_, replacement);
}

}  // namespace studio
