// What a glTF file asks for, against what is drawn.
#pragma once

#include "core/prelude.hpp"

namespace studio {

bool isGltfFile(const std::filesystem::path& file);

/// Throws if its geometry cannot be read without an extension, and names in a note all else that is not drawn.
void checkGltfFeatures(const std::filesystem::path& file);

/// The file that a model names. A glTF file writes a space or an accent with a percent sign, as a URI does.
std::filesystem::path pathOfUri(const std::filesystem::path& written);

}  // namespace studio
