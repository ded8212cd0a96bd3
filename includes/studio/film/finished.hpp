// The mark by which `--resume` knows what drew a picture or a video. It is a comment, which viewers ignore.
#pragma once

#include "core/prelude.hpp"

namespace studio {

/// The mark of a file that lacks a work, and is drawn again.
constexpr std::string_view kFailedMark = "shaderpixel: a work had failed";

/// The mark of a file that was drawn from that description. All marks have one length.
std::string markFor(const std::string& description);

/// `name` gives the file's format.
void addMark(const std::filesystem::path& file, const std::filesystem::path& name, std::string_view mark);

/// Whether the file has that mark, and decodes to its end. It throws for a file that has another mark or none, unless a
/// work had failed in it.
bool isFinished(const std::filesystem::path& file, const std::string& mark);

}  // namespace studio
