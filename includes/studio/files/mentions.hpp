// Finds the places where a shader, a gallery file or a model's text names a file.
#pragma once

#include "core/prelude.hpp"

namespace studio {

struct Mention {
    size_t at;  ///< in the text
    size_t length;
    std::filesystem::path name;  ///< without escapes, and without a scheme such as file://
    bool isWebAddress = false;
};

/// All that may be a file's name: what stands in quotes or angle brackets, a line comment, and the end of a statement
/// of an OBJ or its materials.
std::vector<Mention> mentionsIn(std::string_view text);

/// The files that exist and that a file mentions, and those that they mention in turn. It needs no parser, so it serves
/// for a work that cannot be read.
std::set<std::filesystem::path> filesMentionedBy(const std::filesystem::path& file);

}  // namespace studio
