// The small formats of the command line's values. Each refuses bad text with a usage error that names `option`.
#pragma once

#include "studio/import/selection.hpp"

namespace app {

double parseNumber(const std::string& option, std::string_view text, double lowest, double highest);
int parseWholeNumber(const std::string& option, std::string_view text, double lowest, double highest);
/// X,Y,Z
glm::dvec3 parsePoint(const std::string& option, std::string_view text);
/// WxH
glm::ivec2 parseSize(const std::string& option, std::string_view text);
/// A:B, with A less than B
std::pair<int64_t, int64_t> parseRange(const std::string& option, std::string_view text);
/// NAME.PARAM=VALUE, where the value is true, false, or numbers between commas.
studio::Assignment parseAssignment(const std::string& option, std::string_view text);
/// NAME=TEXT
std::pair<std::string, std::string> parseNamed(const std::string& option, const std::string& text, const char* format);
/// NAME=AXIS,OFFSET
std::pair<std::string, show::Slice> parseSlice(const std::string& option, const std::string& text);
size_t parseChoice(const std::string& option, const std::string& text, const std::vector<std::string>& choices);

}  // namespace app
