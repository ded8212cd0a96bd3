// Videos whose every frame says which it is.
#pragma once

#include "support/support.hpp"

namespace tests {

/// Three seconds of 32x16 pixels at 10 frames a second. Frame N is the grey 8 N. `options` are ffmpeg's, for the
/// output.
inline std::string countingClip(const std::string& file, const Words& options = {}) {
    Words words{
        "ffmpeg",   "-v",     "error", "-f", "lavfi", "-i", "color=s=32x16:r=10:d=3,format=gbrp,geq=r=8*N:g=8*N:b=8*N",
        "-pix_fmt", "yuv420p"};
    words.insert(words.end(), options.begin(), options.end());
    words.push_back("file:" + file);
    EXPECT_EQ(run(words).err, "");
    return file;
}

}  // namespace tests
