// What `render` is asked to write.
#pragma once

#include "studio/photo/still.hpp"

namespace studio {

enum class StreamFormat { Png, Ppm, Y4m, Raw };

/// How each frame is drawn.
struct CameraOptions {
    std::optional<int> samples;
    bool photo = false;
    Photo tracing;
    float aperture = 0;
    std::optional<float> focus;
    bool panorama = false;
    bool stereo = false;
    std::optional<float> eyeSeparation;
    int tileSide = player::Frame().tileSide;

    int samplesInPixel() const { return samples.value_or(photo || aperture > 0 ? Photo::kUsualSamples : 4); }
};

struct FilmOptions {
    std::filesystem::path output;
    std::optional<StreamFormat> stream;
    float exposure = 0;
    bool transparent = false;
    bool sixteenBits = false;
    CameraOptions camera;
    std::optional<std::pair<int64_t, int64_t>> range;  ///< of its frames
    double fps = 60;
    bool resume = false;
    bool mute = false;

    bool streams() const { return output == "-"; }
};

}  // namespace studio
