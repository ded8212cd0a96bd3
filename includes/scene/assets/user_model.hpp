// A user's model. assimp crashes or hangs on some broken files, so a child process loads it first.
#pragma once

#include "scene/assets/model.hpp"

namespace scene {

/// Cached: while the model is still in use and its files are unchanged, a reload of the gallery shares it.
std::shared_ptr<const Model> loadUserModel(const std::filesystem::path& file);

}  // namespace scene
