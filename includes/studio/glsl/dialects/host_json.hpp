// The JSON of Shadertoy's exports and of ISF's headers, read with limits, and with errors that give the line.
#pragma once

#include <nlohmann/json.hpp>

#include "core/prelude.hpp"

namespace glsl {

using Json = nlohmann::json;

/// `text` starts on that line of the file.
Json parseJson(std::string_view text, const std::filesystem::path& file, int firstLine = 1);

/// The first of those keys that the object has, as text. Writers disagree on what is a number and what a string.
std::string textAt(const Json& object, std::initializer_list<const char*> keys);

/// An empty list where the key is missing, or holds neither a list nor an object.
const Json& partAt(const Json& object, const char* key);

/// The first sentence of a description, which can run to pages in a site's markup.
std::string firstSentence(const std::string& description);

}  // namespace glsl
