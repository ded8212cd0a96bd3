// Typed reading of a TOML table, with errors that give the file and line. Integers serve as numbers.
#pragma once

#include "core/error.hpp"

namespace studio {

class TomlTable {
public:
    static TomlTable read(const std::filesystem::path& file);

    /// Throws for a key that is not in `known`, and suggests the nearest one that is.
    void allow(const std::vector<std::string>& known) const;

    std::vector<std::string> keys() const;
    /// The key's file and line, or the table's if the key is missing.
    core::Location locate(const std::string& key = "") const;

    std::optional<std::string> text(const std::string& key) const;
    std::vector<std::string> texts(const std::string& key) const;
    /// The index of the text among the choices.
    std::optional<size_t> choice(const std::string& key, const std::vector<std::string>& choices) const;
    std::optional<bool> flag(const std::string& key) const;
    std::optional<float> number(const std::string& key, float lowest, float highest) const;
    std::optional<int> integer(const std::string& key, int lowest, int highest) const;
    std::optional<glm::dvec3> point(const std::string& key) const;
    /// "#rrggbb", returned in linear light.
    std::optional<glm::vec3> colour(const std::string& key) const;
    /// A number, a boolean or a list of numbers.
    std::vector<double> numbers(const std::string& key) const;
    /// The value as TOML, on one line. Each text in it goes through `rename`, with the key that it stands under.
    using Rename = std::function<std::string(const std::string& key, const std::string& text)>;
    std::string literal(const std::string& key, const Rename& rename) const;

    bool holdsList(const std::string& key) const;
    bool holdsTable(const std::string& key) const;
    std::optional<TomlTable> table(const std::string& key) const;
    std::vector<TomlTable> tables(const std::string& key) const;

private:
    struct Node;
    explicit TomlTable(std::shared_ptr<const Node> node) : node_(std::move(node)) {}
    [[noreturn]] void refuse(const std::string& key, std::string_view expected) const;

    std::shared_ptr<const Node> node_;
};

}  // namespace studio
