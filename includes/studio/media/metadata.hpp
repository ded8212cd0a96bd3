// Takes out of a media file what says where and with what it was made. Its pixels and samples stay as they are, and so
// do its orientation, its colour profile and its authors' credits.
#pragma once

#include "core/prelude.hpp"

namespace studio {

/// Of a JPEG, a PNG, a WebP or a WAV file. Any other bytes are returned as they are.
std::string withoutPrivateMetadata(std::string bytes);

struct Streams {
    bool picture = false;
    bool sound = false;
};

/// Copies those streams of a video or a sound file into a new container, through ffmpeg, which gets `codecs` among its
/// options. Returns ffmpeg's complaint if it fails.
std::optional<std::string> remux(const std::filesystem::path& from, const std::filesystem::path& to, Streams streams,
                                 const std::vector<std::string>& codecs = {"-c", "copy"},
                                 const std::vector<std::string>& decoder = {});

}  // namespace studio
