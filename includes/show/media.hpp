// What the player shows but cannot make: a channel's texels, a video's frames, and paragraphs to be typeset.
#pragma once

#include "core/image.hpp"

namespace show {

/// A picture, the six faces of a cubemap, or the slices of a volume.
struct Media {
    std::variant<core::Image, core::FloatImage> layers;  ///< stacked vertically; floats where a file has over 8 bits
    int count = 1;
};

/// The frames of a video, which loops.
class VideoFrames {
public:
    virtual ~VideoFrames() = default;

    /// Moves to the last frame that starts at or before that time. Unless it is `patient`, it gives up after a few
    /// milliseconds, with the latest frame that has arrived. Returns whether the picture has changed.
    virtual bool turnTo(double time, bool patient) = 0;
    virtual bool isBehind() const = 0;
    virtual const core::Image& picture() const = 0;
};

struct Paragraph {
    std::string text;  ///< UTF-8
    bool bold = false;
    float size = 32;  ///< pixels from one line to the next
    glm::u8vec4 colour{255};
    float tracking = 0;  ///< added between letters, as a share of the size
    bool centred = false;
};

}  // namespace show
