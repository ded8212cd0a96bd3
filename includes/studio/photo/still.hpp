// A still as `render` and the window's camera ask for it: a frame, and how that is turned into a picture.
#pragma once

#include "player/frame/frame.hpp"

namespace studio {

/// What makes a still a photograph, which is path traced.
struct Photo {
    static constexpr int kUsualSamples = 64;

    int bounces = 32;  ///< the most scatterings in a path; 1 is direct light alone
    bool denoise = false;
};

struct Still : player::Frame {
    std::optional<Photo> photo{};
    bool panorama = false;    ///< It shows all directions, unless a canvas fills it.
    float eyeSeparation = 0;  ///< metres; above 0, it is a stereo pair
};

}  // namespace studio
