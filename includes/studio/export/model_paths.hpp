// The paths in a model's or a shader's bytes, which often start on its author's disk.
#pragma once

#include "studio/files/mentions.hpp"

namespace studio {

bool isBinary(std::string_view bytes);
std::string withSlashes(std::string path);
/// On Windows or anywhere else.
bool isAbsoluteAnywhere(std::string_view path);

/// Where the path stands as a word of its own, as it is or with the escapes of JSON or of a URI.
std::vector<Mention> occurrencesOf(const std::string& path, std::string_view bytes);

/// The same relative path in so many bytes.
std::string paddedName(const std::string& path, size_t length);

/// Cuts each absolute path that the text mentions, as in a comment, down to its last name.
std::string withCutMentions(std::string text, bool keepsLength);

/// Cuts each absolute path that is left down to its last name, such as that of the scene which the model was exported
/// from, and takes the private metadata out of its embedded pictures.
std::string withoutPrivatePaths(std::string bytes, const std::filesystem::path& file);

}  // namespace studio
