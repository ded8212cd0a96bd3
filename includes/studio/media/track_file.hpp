// Reading a sound file.
#pragma once

#include "show/track.hpp"

namespace studio {

/// SDL reads a WAV file, and ffmpeg any other. At most an hour of it is kept.
show::Track loadTrack(const std::filesystem::path& file);

}  // namespace studio
