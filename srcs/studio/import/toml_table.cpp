#include "studio/import/toml_table.hpp"

#include <toml++/toml.h>

#include <glm/gtc/color_space.hpp>

#include "studio/files/files.hpp"
#include "studio/import/toml_literal.hpp"

namespace studio {

namespace {

std::string literalOf(const toml::node& node, const std::string& key, const TomlTable::Rename& rename) {
    if (node.is_string()) return tomlText(rename(key, node.value_or(std::string())));
    if (node.is_boolean()) return node.value_or(false) ? "true" : "false";
    if (const toml::array* list = node.as_array()) {
        std::vector<std::string> items;
        for (const toml::node& item : *list) items.push_back(literalOf(item, key, rename));
        return tomlList(items);
    }
    if (!node.is_table()) return fmt::format("{}", node.value_or(0.0));
    TomlKeys keys;
    for (const auto& [name, value] : *node.as_table())
        keys.emplace_back(name.str(), literalOf(value, std::string(name.str()), rename));
    return tomlInlineTable(keys);
}

}  // namespace

struct TomlTable::Node {
    std::filesystem::path file;
    std::shared_ptr<const toml::table> document;
    const toml::table& table;
};

TomlTable TomlTable::read(const std::filesystem::path& file) {
    const std::string text = readText(file, 16);
    // toml++ limits the nesting of brackets, but overflows the stack on a very long dotted key such as a.a.a.
    int dots = 0;
    for (const char letter : text) {
        dots = letter == '.' ? dots + 1 : letter == ',' || letter == '\n' ? 0 : dots;
        if (dots > 1000) throw core::Error({file}, "keys are nested deeper than the limit of 1,000");
    }
    try {
        const auto document = std::make_shared<toml::table>(toml::parse(text));
        return TomlTable(std::make_shared<Node>(Node{file, document, *document}));
    } catch (const toml::parse_error& fault) {
        throw core::Error({file, static_cast<int>(fault.source().begin.line)}, fault.description());
    }
}

void TomlTable::allow(const std::vector<std::string>& known) const {
    for (const std::string& key : keys()) {
        if (std::ranges::count(known, key) == 0) throw core::Error(locate(key), core::unknown("key", key, known));
    }
}

std::vector<std::string> TomlTable::keys() const {
    std::vector<std::string> all;
    for (const auto& entry : node_->table) all.emplace_back(entry.first.str());
    return all;
}

core::Location TomlTable::locate(const std::string& key) const {
    const toml::node* value = node_->table.get(key);
    return {node_->file, static_cast<int>((value != nullptr ? *value : node_->table).source().begin.line)};
}

void TomlTable::refuse(const std::string& key, std::string_view expected) const {
    throw core::Error(locate(key), fmt::format("\"{}\" must be {}", key, expected));
}

std::optional<std::string> TomlTable::text(const std::string& key) const {
    auto value = node_->table[key].value<std::string>();
    if (!value && node_->table.contains(key)) refuse(key, "text in quotes");
    return value;
}

std::vector<std::string> TomlTable::texts(const std::string& key) const {
    if (!node_->table.contains(key)) return {};
    const toml::array* list = node_->table[key].as_array();
    if (list == nullptr || !list->is_homogeneous<std::string>()) refuse(key, "a list of texts in quotes");
    std::vector<std::string> all;
    for (const toml::node& item : *list) all.push_back(item.value_or(std::string()));
    return all;
}

std::optional<size_t> TomlTable::choice(const std::string& key, const std::vector<std::string>& choices) const {
    const auto word = text(key);
    if (!word) return std::nullopt;
    const auto found = std::ranges::find(choices, *word);
    if (found == choices.end()) throw core::Error(locate(key), core::unknown(key, *word, choices));
    return found - choices.begin();
}

std::optional<bool> TomlTable::flag(const std::string& key) const {
    const auto value = node_->table[key].value_exact<bool>();
    if (!value && node_->table.contains(key)) refuse(key, "true or false");
    return value;
}

std::optional<float> TomlTable::number(const std::string& key, float lowest, float highest) const {
    if (!node_->table.contains(key)) return std::nullopt;
    const auto value = static_cast<float>(node_->table[key].value_or(std::nan("")));
    if (!(value >= lowest) || value > highest) refuse(key, fmt::format("a number from {} to {}", lowest, highest));
    return value;
}

std::optional<int> TomlTable::integer(const std::string& key, int lowest, int highest) const {
    if (!node_->table.contains(key)) return std::nullopt;
    const auto value = node_->table[key].value<int>();
    if (!value || *value < lowest || *value > highest) {
        refuse(key, fmt::format("a whole number from {} to {}", lowest, highest));
    }
    return value;
}

std::optional<glm::dvec3> TomlTable::point(const std::string& key) const {
    if (!node_->table.contains(key)) return std::nullopt;
    const std::vector<double> values = numbers(key);
    if (values.size() != 3 || !std::ranges::all_of(values, [](double value) { return std::abs(value) <= 20000; })) {
        refuse(key, "[x, y, z], in metres, each within 20,000");
    }
    return glm::dvec3(values[0], values[1], values[2]);
}

std::optional<glm::vec3> TomlTable::colour(const std::string& key) const {
    if (!node_->table.contains(key)) return std::nullopt;
    const auto code = node_->table[key].value_or(std::string());
    if (code.size() != 7 || code[0] != '#' ||
        code.find_first_not_of("0123456789abcdefABCDEF", 1) != std::string::npos) {
        refuse(key, "a colour such as \"#8a3b38\"");
    }
    const int bits = std::stoi(code.substr(1), nullptr, 16);
    return glm::convertSRGBToLinear(glm::vec3(bits >> 16, (bits >> 8) & 255, bits & 255) / 255.F);
}

std::vector<double> TomlTable::numbers(const std::string& key) const {
    const auto asNumber = [&](const toml::node& node) {
        if (node.is_boolean()) return node.value_or(false) ? 1.0 : 0.0;
        if (!node.is_number()) refuse(key, "a number, a list of numbers, true or false");
        return node.value_or(std::nan(""));
    };
    const toml::node& value = node_->table.at(key);
    if (!value.is_array()) return {asNumber(value)};
    std::vector<double> all;
    std::ranges::transform(*value.as_array(), std::back_inserter(all), asNumber);
    return all;
}

std::string TomlTable::literal(const std::string& key, const Rename& rename) const {
    return literalOf(node_->table.at(key), key, rename);
}

bool TomlTable::holdsList(const std::string& key) const { return node_->table[key].is_array(); }

bool TomlTable::holdsTable(const std::string& key) const { return node_->table[key].is_table(); }

std::optional<TomlTable> TomlTable::table(const std::string& key) const {
    const toml::node* value = node_->table.get(key);
    if (value == nullptr) return std::nullopt;
    if (!value->is_table()) refuse(key, "a table, such as { name = 1 }");
    return TomlTable(std::make_shared<Node>(Node{node_->file, node_->document, *value->as_table()}));
}

std::vector<TomlTable> TomlTable::tables(const std::string& key) const {
    const toml::node* value = node_->table.get(key);
    if (value == nullptr) return {};
    if (!value->is_array_of_tables()) refuse(key, fmt::format("written as [[{}]] sections", key));
    std::vector<TomlTable> all;
    for (const toml::node& item : *value->as_array()) {
        all.push_back(TomlTable(std::make_shared<Node>(Node{node_->file, node_->document, *item.as_table()})));
    }
    return all;
}

}  // namespace studio
