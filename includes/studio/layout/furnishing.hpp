// Gives each work its plinth or frame and its placard, and each room with space for them its benches.
#pragma once

#include "studio/import/gallery.hpp"

namespace studio {

void furnish(show::Hall& hall, const Gallery& gallery);

}  // namespace studio
