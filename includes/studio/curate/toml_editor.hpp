// Changes single values in the text of a TOML file. Every other byte stays: comments, order, spacing and line endings.
#pragma once

#include "core/pinned.hpp"
#include "studio/import/toml_literal.hpp"

namespace studio {

class TomlEditor : core::Pinned {
public:
    /// Errors name `file`.
    TomlEditor(std::string bytes, std::filesystem::path file);
    ~TomlEditor();

    /// How many tables the file has in that array of tables, without those that are being appended.
    size_t count(const std::string& array) const;
    /// Sets keys in one of the array's tables, once for each table. A key with an empty literal is removed. A key such
    /// as "params.size" is one of the table within.
    void set(const std::string& array, size_t index, const TomlKeys& keys);
    void append(const std::string& array, const TomlKeys& keys);
    /// Adds an item to a list at the top level, if the file has that list.
    void extend(const std::string& list, const std::string& literal);

    /// Throws unless the new text reads as the old one with exactly those changes.
    std::string bytes() const;

private:
    class Document;

    std::unique_ptr<Document> document_;
};

}  // namespace studio
