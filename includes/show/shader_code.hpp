// An author's shader files, places in them, and the names that their identifiers have in the driver.
#pragma once

#include "core/error.hpp"

namespace show {

struct SourceFile {
    std::filesystem::path path;
    std::string text;
    std::string part{};                     ///< which tab of a Shadertoy export
    std::map<int, std::string> comments{};  ///< the text after `//`, by line
    int linesBefore = 0;                    ///< an offset that only __LINE__ adds

    bool operator==(const SourceFile&) const = default;
};

/// A line of a shader file.
struct Place {
    std::shared_ptr<const SourceFile> file;
    int line = 0;

    bool operator==(const Place&) const = default;
    core::Location location() const { return {file->path, line, file->part}; }
    /// What follows `//` on that line, without the spaces round it.
    std::string comment() const;
    /// An error that quotes the source line under its message.
    core::Error error(std::string_view message) const;
};

constexpr const char* kAuthorSuffix = "Authored";

/// Every name that an author declares gets a suffix, except one that could be a swizzle, such as `x` or `rgb`.
std::string driverName(const std::string& name);

}  // namespace show
