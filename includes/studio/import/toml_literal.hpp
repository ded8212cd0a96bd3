// Values as TOML spells them.
#pragma once

#include "core/prelude.hpp"

namespace studio {

/// Keys with their values' literals, in the order in which they are written.
using TomlKeys = std::vector<std::pair<std::string, std::string>>;

/// A string on one line, with all that is special escaped.
std::string tomlText(const std::string& text);
/// A number by its shortest digits, so that 0.1 does not become 0.10000000149.
std::string tomlNumber(float number);
std::string tomlList(const std::vector<std::string>& literals);
std::string tomlPoint(glm::vec3 point);
std::string tomlPoint(glm::dvec3 point);
/// "#rrggbb", from linear light.
std::string tomlColour(glm::vec3 colour);
std::string tomlInlineTable(const TomlKeys& keys);
/// One table of an array of tables, after an empty line. Without a name, it is the top level.
std::string tomlSection(const std::string& name, const TomlKeys& keys);

}  // namespace studio
