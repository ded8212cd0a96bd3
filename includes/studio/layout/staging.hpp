// Staging: from a gallery whose works have their places, to the show that the player draws.
#pragma once

#include "studio/import/gallery.hpp"

namespace studio {

/// The works and the venue alone, with no building and no furniture. That is enough to compile the works.
show::Show stageWorks(const Gallery& gallery);

/// The whole show, with its rooms and its furniture, which a gallery without rooms goes without.
show::Show stage(const Gallery& gallery);

}  // namespace studio
