// Whether a picture or a video that `render` has left behind is finished, or must be drawn again.
#pragma once

#include "core/prelude.hpp"

namespace studio {

/// Adds a comment, which viewers ignore, to say that a work is missing from it. `name` gives the file's format.
void markUnfinished(const std::filesystem::path& file, const std::filesystem::path& name);

/// The picture's size, if it decodes to its end and is not marked as unfinished.
std::optional<glm::ivec2> finishedPicture(const std::filesystem::path& file);
bool isFinishedVideo(const std::filesystem::path& file);

}  // namespace studio
