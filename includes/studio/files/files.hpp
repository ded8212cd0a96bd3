// Reading and writing whole files, and finding the program's own.
#pragma once

#include "core/prelude.hpp"

namespace studio {

/// The file's size in bytes. Throws if the file is missing, or larger than the limit.
size_t checkedSize(const std::filesystem::path& file, size_t limitMiB);

/// The first `count` bytes, which the file must have.
std::string readPrefix(const std::filesystem::path& file, size_t count);

std::string readBytes(const std::filesystem::path& file, size_t limitMiB);

/// UTF-8 without its byte order mark. Binary and UTF-16 files are refused.
std::string readText(const std::filesystem::path& file, size_t limitMiB);

/// The file appears whole or not at all.
void writeFile(const std::filesystem::path& file, std::string_view bytes);

/// The one name of a file, without links. A path that cannot be followed, such as a loop of links, stays as it is.
std::filesystem::path canonicalPath(const std::filesystem::path& file);

/// The file's own name in its real folder. A link keeps its name, since what it includes is looked for beside the link.
std::filesystem::path inRealFolder(const std::filesystem::path& file);

/// Whether two names are the same but for how their accents are stored. A Mac often stores a letter and its accent
/// apart.
bool isSameName(const std::string& one, const std::string& other);

/// The file's file:// address.
std::string uriOf(const std::filesystem::path& file);

/// The path by which a file that a user has named is opened. It has no "." and "..", unless a link on the way would
/// make that another file, and its accents are stored as the disk has them.
std::filesystem::path pathOnDisk(const std::filesystem::path& file);

/// Throws if the bytes start a file of a well-known format that is not read.
void refuseForeignFormat(std::string_view bytes, const std::filesystem::path& file);

/// By the words of the paths alone.
bool isWithin(const std::filesystem::path& file, const std::filesystem::path& folder);

bool isFile(const std::filesystem::path& file);

/// Only ASCII's letters change.
std::string lowerCase(std::string text);

/// The file's extension in lower case, with its dot.
std::string extensionOf(const std::filesystem::path& file);

/// The folder that holds the built-in shaders/ and assets/, found from the executable's own place.
const std::filesystem::path& dataFolder();

}  // namespace studio
