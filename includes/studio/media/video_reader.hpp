// The frames of a video file, through the ffmpeg and ffprobe programs. It loops.
#pragma once

#include "show/media.hpp"
#include "studio/files/process.hpp"

namespace studio {

/// A GIF is not one, since a channel reads it as a picture.
bool isReadableVideoName(const std::filesystem::path& file);

/// The video's size as it is shown: upright, and with square pixels.
glm::ivec2 sizeOfVideo(const std::filesystem::path& file);

/// How ffmpeg turns a video into sRGB, with its alpha.
struct VideoColours {
    std::vector<std::string> decoder;  ///< options before the input
    std::string filters;               ///< each with a comma after it
    std::string matrix = "auto";       ///< of the scale filter that follows those

    bool hasAlpha = false;

    static VideoColours of(const std::filesystem::path& file);
};

class VideoReader : public show::VideoFrames {
public:
    explicit VideoReader(std::filesystem::path file);

    bool turnTo(double time, bool patient) override;
    bool isBehind() const override { return shown_ != wanted_; }
    const core::Image& picture() const override { return picture_; }

private:
    void decodeFrom(size_t frame);

    std::filesystem::path file_;
    VideoColours colours_;
    core::Image picture_;
    std::vector<double> starts_;  // of its frames, in the file's own seconds, and then of the next loop
    std::unique_ptr<Process> ffmpeg_;
    size_t next_ = 0;       // the frame that ffmpeg sends next
    bool flowing_ = false;  // it has sent one
    std::optional<size_t> shown_;
    std::optional<size_t> wanted_;
};

}  // namespace studio
