#include "app/commands/picture_file.hpp"

#include "base/files.hpp"
#include "base/media/deep_image.hpp"
#include "base/media/spherical.hpp"

namespace app {

namespace {

void checkLayout(const Options& options) {
    if (options.given.contains("--format") && !options.streams()) throw base::UsageError("--format is for -o -");
    if (options.resume && options.streams()) throw base::UsageError("--resume needs files, and -o - writes none");
    if (options.panorama && options.size.x != 2 * options.size.y)
        throw base::UsageError("a panorama is twice as wide as it is high, such as --size 4096x2048");
    if (options.stereo && options.size.x % 2 != 0)
        throw base::UsageError("--size is that of the whole stereo pair, so its width must be even");
}

std::string encodePixels(const gl::Target& picture, const render::Frame& frame, const std::filesystem::path& name) {
    // A canvas that fills the frame is opaque, whatever alpha it has written.
    const bool withAlpha = frame.output.transparent && !frame.filling;
    if (frame.output.encoding == render::Encoding::Bytes)
        return base::encodeImage(picture.readImage(), name, withAlpha);
    base::FloatImage image;
    image.size = picture.size();
    image.pixels = picture.readFloats();
    image.flip();
    return base::encodeDeepImage(image, name, withAlpha);
}

}  // namespace

render::Output outputFor(const Options& options) {
    checkLayout(options);
    const bool exr = base::isExrName(options.output);
    const bool png =
        options.streams() ? options.stream == StreamFormat::Png : base::extensionOf(options.output) == ".png";
    if (options.transparent && !png && !exr) throw base::UsageError("--transparent needs a .png or an .exr");
    if (options.sixteenBits && !png) throw base::UsageError("--bits 16 needs a .png");
    if (!options.post.empty() && (exr || options.transparent))
        throw base::UsageError("--post works on opaque display colours, so not with an .exr or --transparent");

    constexpr double kMostPixels = 40e6;
    if ((exr || options.sixteenBits || options.photo || options.panorama) &&
        gl::Rect{{}, options.size}.area() > kMostPixels)
        throw base::UsageError(
            "a photograph, a panorama, an .exr or a 16-bit picture has a limit of 40 million pixels");
    using render::Encoding;
    return {options.exposure, options.transparent,
            exr                   ? Encoding::Radiance
            : options.sixteenBits ? Encoding::SixteenBits
                                  : Encoding::Bytes};
}

std::string encodePicture(const gl::Target& picture, const render::Frame& frame, const std::filesystem::path& name) {
    std::string bytes = encodePixels(picture, frame, name);
    return frame.panorama ? base::withPhotoSphere(std::move(bytes), picture.size()) : bytes;
}

}  // namespace app
