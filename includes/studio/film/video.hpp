// Frames and sound into an .mp4, .webm or .gif file, through the ffmpeg program.
#pragma once

#include "core/image.hpp"
#include "studio/files/atomic_file.hpp"
#include "studio/files/process.hpp"

namespace studio {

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

    void add(const core::Image& frame);
    /// Waits for ffmpeg. The file appears under its name only after this call.
    void finish(bool lacksWork);

private:
    [[noreturn]] void fail();

    std::filesystem::path file_;
    AtomicFile draft_;
    std::unique_ptr<Process> ffmpeg_;
    bool spherical_;
};

}  // namespace studio
