#include "studio/import/toml_literal.hpp"

#include <glm/gtc/color_space.hpp>
#include <nlohmann/json.hpp>

namespace studio {

/// A JSON string is a TOML string, except that TOML wants the delete character escaped too.
std::string tomlText(const std::string& text) {
    std::string literal = nlohmann::json(text).dump(-1, ' ', false, nlohmann::json::error_handler_t::replace);
    for (size_t at = literal.find('\x7F'); at != std::string::npos; at = literal.find('\x7F', at))
        literal.replace(at, 1, "\\u007F");
    return literal;
}

std::string tomlNumber(float number) { return fmt::format("{}", number); }

std::string tomlList(const std::vector<std::string>& literals) {
    return fmt::format("[{}]", fmt::join(literals, ", "));
}

std::string tomlPoint(glm::vec3 point) { return fmt::format("[{}, {}, {}]", point.x, point.y, point.z); }

std::string tomlPoint(glm::dvec3 point) { return fmt::format("[{}, {}, {}]", point.x, point.y, point.z); }

std::string tomlColour(glm::vec3 colour) {
    const glm::ivec3 levels = glm::round(255.F * glm::convertLinearToSRGB(colour, 2.4F));
    return fmt::format("\"#{:02x}{:02x}{:02x}\"", levels.r, levels.g, levels.b);
}

std::string tomlInlineTable(const TomlKeys& keys) {
    std::string pairs;
    for (const auto& [key, literal] : keys) pairs += fmt::format("{} {} = {}", pairs.empty() ? "" : ",", key, literal);
    return "{" + pairs + " }";
}

std::string tomlSection(const std::string& name, const TomlKeys& keys) {
    std::string text = name.empty() ? "" : "\n[[" + name + "]]\n";
    for (const auto& [key, literal] : keys) text += fmt::format("{} = {}\n", key, literal);
    return text;
}

}  // namespace studio
