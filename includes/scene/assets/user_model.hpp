// A user's model. assimp crashes or hangs on some broken files, so it is read in quarantine first.
#pragma once

#include "scene/assets/model.hpp"

namespace scene {

/// While the model is held and its files stay the same, it is not read again: a gallery's reload only shares it.
std::shared_ptr<const Model> loadUserModel(const std::filesystem::path& file);

}  // namespace scene
