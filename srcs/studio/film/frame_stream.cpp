#include "studio/film/frame_stream.hpp"

#include <csignal>
#include <cstring>

#include "studio/film/picture_file.hpp"

namespace studio {
namespace {

std::string rgbOf(const core::Image& image) {
    std::string bytes;
    bytes.reserve(3 * image.pixels.size());
    for (const glm::u8vec4& pixel : image.pixels) bytes.append(reinterpret_cast<const char*>(&pixel), 3);
    return bytes;
}

/// Three full planes, in the limited range of BT.601. The format cannot name its matrix, and readers assume that one.
std::string yuvOf(const core::Image& image) {
    constexpr std::array<glm::vec4, 3> kRows{
        {{65.481F, 128.553F, 24.966F, 16}, {-37.797F, -74.203F, 112, 128}, {112, -93.786F, -18.214F, 128}}};
    std::string bytes;
    bytes.reserve(3 * image.pixels.size());
    for (const glm::vec4 row : kRows) {
        for (const glm::vec3 pixel : image.pixels)
            bytes += static_cast<char>(std::lround(glm::dot(row, {pixel / 255.F, 1})));
    }
    return bytes;
}

}  // namespace

FrameStream::FrameStream(StreamFormat format, double fps) : format_(format), fps_(fps) {
    std::signal(SIGPIPE, SIG_IGN);  // a reader that has gone then gives an error message
}

void FrameStream::add(const gl::Target& picture, const Still& frame) {
    const glm::ivec2 size = picture.size();
    std::string bytes;
    switch (format_) {
        case StreamFormat::Png: bytes = encodePicture(picture, frame, "frame.png"); break;
        case StreamFormat::Ppm:
            bytes = fmt::format("P6\n{} {}\n255\n", size.x, size.y) + rgbOf(picture.readImage());
            break;
        case StreamFormat::Raw: bytes = rgbOf(picture.readImage()); break;
        case StreamFormat::Y4m:
            if (!started_)
                bytes =
                    fmt::format("YUV4MPEG2 W{} H{} F{}:1000 Ip A1:1 C444\n", size.x, size.y, std::lround(1000 * fps_));
            bytes += "FRAME\n" + yuvOf(picture.readImage());
            break;
    }
    started_ = true;
    if (std::fwrite(bytes.data(), 1, bytes.size(), stdout) != bytes.size() || std::fflush(stdout) != 0)
        throw core::Error(fmt::format("cannot write to stdout: {}", std::strerror(errno)));
}

}  // namespace studio
