// Frames and sound into an .mp4, .webm or .gif file, through the ffmpeg program.
#pragma once

#include "core/image.hpp"
#include "studio/files/atomic_file.hpp"
#include "studio/files/process.hpp"

namespace studio {

bool isVideoName(const std::filesystem::path& file);

/// A GIF counts in hundredths of a second, and players stretch a frame of less than two to ten.
double highestFrameRate(const std::filesystem::path& file);

/// How many frames ffmpeg decodes from the file, or 0 if it meets a fault.
int64_t framesDecodedOf(const std::filesystem::path& file);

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
    void finish(std::string_view mark);

private:
    void conclude(const AtomicFile& written);
    [[noreturn]] void fail();

    std::filesystem::path file_;
    AtomicFile draft_;
    std::optional<AtomicFile> lossless_;  // a GIF's frames, which wait on disk for its palette
    std::unique_ptr<Process> ffmpeg_;
    int64_t frames_;
    double fps_;
    bool spherical_;
};

}  // namespace studio
