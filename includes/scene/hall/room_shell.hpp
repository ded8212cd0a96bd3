// The museum's own rooms, read from assets/hall and cut into the pieces that are culled and lit one by one.
#pragma once

#include "scene/assets/model.hpp"

namespace scene {

/// For that room of so many, about the middle of its floor. Each variant is read once, however often it is asked for.
std::shared_ptr<const Model> roomShell(int room, int count);

}  // namespace scene
