// The museum's own rooms, read from assets/hall and cut into the pieces that are culled and lit one by one.
#pragma once

#include "show/model.hpp"

namespace studio {

/// The shell of that room of so many, about the middle of its floor. Each variant is read only once.
std::shared_ptr<const show::Model> roomShell(int room, int count);

}  // namespace studio
