#include "app/commands/picture_file.hpp"

#include "base/files.hpp"
#include "base/media/deep_image.hpp"

namespace app {

render::Output outputFor(const Options& options) {
    const bool exr = base::isExrName(options.output);
    const bool png = base::extensionOf(options.output) == ".png";
    if (options.transparent && !png && !exr) throw base::UsageError("--transparent needs a .png or an .exr");
    if (options.sixteenBits && !png) throw base::UsageError("--bits 16 needs a .png");
    if (!options.post.empty() && (exr || options.transparent))
        throw base::UsageError("--post works on opaque display colours, so not with an .exr or --transparent");

    constexpr double kMostPixels = 40e6;
    if ((exr || options.sixteenBits || options.photo) && gl::Rect{{}, options.size}.area() > kMostPixels)
        throw base::UsageError("a photograph, an .exr or a 16-bit picture has a limit of 40 million pixels");
    using render::Encoding;
    return {options.exposure, options.transparent,
            exr                   ? Encoding::Radiance
            : options.sixteenBits ? Encoding::SixteenBits
                                  : Encoding::Bytes};
}

/// A canvas that fills the frame is opaque, whatever alpha it has written.
std::string encodePicture(const gl::Target& picture, const render::Frame& frame, const std::filesystem::path& name) {
    const bool withAlpha = frame.output.transparent && !frame.filling;
    if (frame.output.encoding == render::Encoding::Bytes)
        return base::encodeImage(picture.readImage(), name, withAlpha);
    base::FloatImage image;
    image.size = picture.size();
    image.pixels = picture.readFloats();
    image.flip();
    return base::encodeDeepImage(image, name, withAlpha);
}

}  // namespace app
