// A regular expression. This is the only user of <regex>, which adds seconds to each unit that instantiates it.
#pragma once

#include "core/prelude.hpp"

namespace studio {

class Pattern {
public:
    explicit Pattern(const std::string& expression, bool ignoresCase = false);

    /// The whole match and then each group, or none if the text as a whole does not match.
    std::vector<std::string> match(const std::string& text) const;
    bool matches(const std::string& text) const { return !match(text).empty(); }
    std::string replace(const std::string& text, const std::string& replacement) const;

private:
    struct Compiled;
    std::shared_ptr<const Compiled> compiled_;
};

}  // namespace studio
