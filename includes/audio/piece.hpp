// The gallery's own music: eight bars in D minor, for bells, bass, chords and drums.
#pragma once

#include "audio/track.hpp"

namespace audio {

/// Synthesised when it is first asked for.
const Track& piece();

}  // namespace audio
