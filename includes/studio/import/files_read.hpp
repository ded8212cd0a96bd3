// Exactly the files that a work reads, by the paths through which it reads them. `pack` and `--resume` both go by this
// list.
#pragma once

#include "studio/import/exhibit.hpp"

namespace studio {

/// The work's own file first, and each include after the file that names it.
std::vector<std::filesystem::path> codeOf(const Exhibit& work);

/// The channels that name a file. A cubemap is one for each of its faces, and one whose file is missing stands in.
std::vector<show::Channel> channelsOf(const Exhibit& work);

/// A model's files other than itself and its textures, such as its materials. The loader names what links lead to, so a
/// link beside the model stands for its file again.
std::vector<std::filesystem::path> partsOf(const std::filesystem::path& file, const show::Model& model);

/// All of those, in an order that does not depend on their folders.
std::vector<std::filesystem::path> filesReadBy(const Exhibit& work);
std::vector<std::filesystem::path> filesReadBy(const std::filesystem::path& file, const show::Model& model);

}  // namespace studio
