#include "studio/film/picture_file.hpp"

#include "studio/files/files.hpp"
#include "studio/film/spherical.hpp"
#include "studio/media/deep_image.hpp"
#include "studio/media/image_file.hpp"

namespace studio {

namespace {

void checkLayout(const FilmOptions& options, const player::Frame& frame) {
    if (options.stream && !options.streams()) throw core::UsageError("--format is for -o -");
    if (options.resume && options.streams()) throw core::UsageError("--resume needs files, and -o - writes none");
    if (options.camera.panorama && frame.size.x != 2 * frame.size.y)
        throw core::UsageError("a panorama is twice as wide as it is high, such as --size 4096x2048");
    if (options.camera.stereo && frame.size.x % 2 != 0)
        throw core::UsageError("--size is that of the whole stereo pair, so its width must be even");
}

std::string encodePixels(const gl::Target& picture, const Still& frame, const std::filesystem::path& name) {
    // A canvas that fills the frame is opaque, whatever alpha it has written.
    const bool withAlpha = frame.output.transparent && !frame.fullscreenCanvas;
    if (frame.output.encoding == player::Encoding::Bytes) return encodeImage(picture.readImage(), name, withAlpha);
    core::FloatImage image;
    image.size = picture.size();
    image.pixels = picture.readFloats();
    image.flip();
    return encodeDeepImage(image, name, withAlpha);
}

}  // namespace

player::Output outputFor(const FilmOptions& options, const player::Frame& frame) {
    checkLayout(options, frame);
    const bool exr = isExrName(options.output);
    const bool png = options.streams() ? options.stream.value_or(StreamFormat::Png) == StreamFormat::Png
                                       : extensionOf(options.output) == ".png";
    if (options.transparent && !png && !exr) throw core::UsageError("--transparent needs a .png or an .exr");
    if (options.sixteenBits && !png) throw core::UsageError("--bits 16 needs a .png");
    if (frame.post && (exr || options.transparent))
        throw core::UsageError("--post works on opaque display colours, so not with an .exr or --transparent");

    constexpr double kMostPixels = 40e6;
    if ((exr || options.sixteenBits || options.camera.photo || options.camera.panorama) &&
        gl::Rect{{}, frame.size}.area() > kMostPixels)
        throw core::UsageError(
            "a photograph, a panorama, an .exr or a 16-bit picture has a limit of 40 million pixels");
    using player::Encoding;
    return {options.exposure, options.transparent,
            exr                   ? Encoding::Radiance
            : options.sixteenBits ? Encoding::SixteenBits
                                  : Encoding::Bytes};
}

std::string encodePicture(const gl::Target& picture, const Still& frame, const std::filesystem::path& name) {
    std::string bytes = encodePixels(picture, frame, name);
    return frame.panorama ? withPhotoSphere(std::move(bytes), picture.size()) : bytes;
}

}  // namespace studio
