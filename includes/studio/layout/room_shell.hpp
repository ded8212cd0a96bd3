// The museum's own rooms, read from assets/hall and cut into the pieces that are culled and lit one by one.
#pragma once

#include "show/venue.hpp"

namespace studio {

/// The shell of that room, at its size and about the middle of its floor. Each variant is made only once.
std::shared_ptr<const show::Model> roomShell(int room, const show::Venue& venue);

}  // namespace studio
