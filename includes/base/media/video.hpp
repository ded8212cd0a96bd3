// Frames and sound into an .mp4, .webm or .gif file, through the ffmpeg program.
#pragma once

#include <span>

#include "base/atomic_file.hpp"
#include "base/media/image.hpp"
#include "base/process.hpp"

namespace base {

bool isVideoName(const std::filesystem::path& file);

/// A GIF counts in hundredths of a second, and players stretch a frame of less than two to ten.
double highestFrameRate(const std::filesystem::path& file);

struct VideoOptions {
    glm::ivec2 size{};
    double fps = 60;
    int64_t frames = 1;
    std::span<const int16_t> sound{};  ///< stereo; it loops if it is too short
    int sampleRate = 44100;
    bool spherical = false;
};

class Video {
public:
    Video(const std::filesystem::path& file, const VideoOptions& options);

    void add(const Image& frame);
    /// Waits for ffmpeg. The file appears under its name only after this call.
    void finish(bool lacksWork);

private:
    [[noreturn]] void fail();

    std::filesystem::path file_;
    AtomicFile draft_;
    std::unique_ptr<Process> ffmpeg_;
    bool spherical_;
};

}  // namespace base
