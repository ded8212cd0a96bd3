// The gallery's own music: eight bars in D minor, for bells, bass, chords and drums.
#pragma once

#include "show/track.hpp"

namespace player {

/// Synthesised when it is first asked for.
const show::Track& piece();

}  // namespace player
