#include "player/post/caption_pass.hpp"

#include "player/frame/image_passes.hpp"
#include "player/post/tone_map_pass.hpp"
#include "player/provider.hpp"

namespace player {
namespace {

constexpr float kShare = 0.17F;  // of the picture's height

glm::ivec2 sizeIn(const Frame& frame) { return {frame.size.x, std::lround(kShare * static_cast<float>(frame.size.y))}; }

core::Image letter(const Caption& caption, glm::ivec2 size) {
    const auto height = static_cast<float>(size.y);
    core::Image image(size, {0, 0, 0, 255});
    std::vector<show::Paragraph> paragraphs;
    if (!caption.title.empty())
        paragraphs.push_back({caption.title, true, 0.3F * height, {240, 208, 144, 255}, 0, true});
    if (!caption.text.empty())
        paragraphs.push_back({caption.text, false, 0.2F * height, {244, 238, 226, 255}, 0, true});
    Provider::current().typeset(image, paragraphs, size / 16);
    image.flip();
    return image;
}

/// The lettering on a dark band that fades out above it, premultiplied.
core::Image shaded(const core::Image& lettering) {
    core::Image band(glm::vec2(lettering.size) * glm::vec2(1, 1.7F));
    for (int y = 0; y < band.size.y; ++y) {
        const float height = static_cast<float>(y) / static_cast<float>(lettering.size.y);
        const float shade = 0.72F * (1 - glm::smoothstep(0.4F, 1.7F, height));
        for (int x = 0; x < band.size.x; ++x) {
            const glm::vec4 ink = y < lettering.size.y ? lettering.at(x, y) : glm::u8vec4(0);
            band.at(x, y) = glm::vec4(ink.b, ink.g, ink.r, glm::mix(ink.r, 255.F, shade)) + 0.5F;
        }
    }
    return band;
}

gl::Texture faded(core::Image band, float opacity) {
    const auto scale = static_cast<uint16_t>(256 * opacity);
    for (glm::u8vec4& pixel : band.pixels) pixel = glm::u16vec4(pixel) * scale >> uint16_t{8};
    return gl::Texture({.size = band.size, .format = gl::Format::Bgra8, .pixels = band.pixels.data()});
}

bool hasCaption(const Frame& frame) {
    const Caption& caption = frame.caption;
    const glm::ivec2 size = sizeIn(frame);
    return frame.output.encoding != Encoding::Radiance && caption.opacity > 0 &&
           !(caption.title.empty() && caption.text.empty()) && std::min(size.x, size.y) >= 16;
}

}  // namespace

const gl::Target* CaptionPass::draw(const Frame& frame, const gl::Target& picture) {
    if (!hasCaption(frame)) return nullptr;
    const Caption& caption = frame.caption;
    const glm::ivec2 size = sizeIn(frame);
    const std::tuple wanted(caption.title, caption.text, size);
    const bool reworded = std::exchange(lettered_, wanted) != wanted;
    if (reworded) lettering_ = shaded(letter(caption, size));
    if (std::exchange(opacity_, caption.opacity) != caption.opacity || reworded || !band_)
        band_ = faded(lettering_, opacity_);

    ToneMapPass::fit(captioned_, frame.size, frame.output);
    picture.copyColourTo(captioned_, picture.rect());
    paste(*band_, captioned_, gl::Rect{{}, band_->size()}, gl::Blend::Over);
    return &captioned_;
}

}  // namespace player
