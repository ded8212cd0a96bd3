// The gallery files that a Save or `pack` has left near a show's own files, and what they stand for.
#pragma once

#include "studio/import/gallery.hpp"

namespace studio {

/// The first line of a pack's gallery file.
constexpr std::string_view kPackHeading = "# A pack: all that this show needs is in works/.\n";

/// 1 for STEM.toml, N for STEM-N.toml, and 0 for any other file.
int saveNumberOf(const std::filesystem::path& file, std::string_view stem);

/// The files of the works that a gallery file lists, each as `canonicalPath` makes it. No work is read.
std::multiset<std::filesystem::path> sourcesListedIn(const std::filesystem::path& file);

/// Whether the gallery file is a pack's, and that pack was made from one of the other files, which lie round it.
bool isPackOf(const std::filesystem::path& file, const std::vector<std::filesystem::path>& files);

/// The newest gallery file that lists just the works of this gallery, and was not read for it. It lies beside them, or
/// in the working folder.
std::optional<std::filesystem::path> savedShowFor(const Gallery& gallery);

/// Says so if a gallery file in those places gives one of the works other values than it has here.
void noteSavedShows(const Gallery& gallery);

}  // namespace studio
