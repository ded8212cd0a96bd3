// The frames of a video file, through the ffmpeg and ffprobe programs. It loops.
#pragma once

#include <memory>

#include "base/media/image.hpp"
#include "base/process.hpp"

namespace base {

/// A GIF is not one, since a channel reads it as a picture.
bool isReadableVideoName(const std::filesystem::path& file);

/// As it is shown: upright, and with square pixels.
glm::ivec2 sizeOfVideo(const std::filesystem::path& file);

class VideoReader {
public:
    explicit VideoReader(std::filesystem::path file);

    /// Moves to the last frame that starts at or before that time. Unless it is `patient`, it gives up after a few
    /// milliseconds, with the latest frame that has arrived. Returns whether the picture has changed.
    bool turnTo(double time, bool patient);
    bool isBehind() const { return shown_ != wanted_; }
    const Image& picture() const { return picture_; }

private:
    void decodeFrom(size_t frame);

    std::filesystem::path file_;
    Image picture_;
    std::vector<double> starts_;  // of its frames, in the file's own seconds, and then of the next loop
    std::unique_ptr<Process> ffmpeg_;
    size_t next_ = 0;       // the frame that ffmpeg sends next
    bool flowing_ = false;  // it has sent one
    std::optional<size_t> shown_;
    std::optional<size_t> wanted_;
};

}  // namespace base
