#include "render/caption_pass.hpp"

#include <glm/gtx/transform.hpp>

#include "base/typesetting.hpp"
#include "gl/state.hpp"

namespace render {
namespace {

constexpr float kShare = 0.17F;  // of the picture's height

gl::Texture letter(const scene::Caption& caption, glm::ivec2 size) {
    const auto height = static_cast<float>(size.y);
    base::Image image(size, {0, 0, 0, 255});
    std::vector<base::Paragraph> paragraphs;
    if (!caption.title.empty())
        paragraphs.push_back({caption.title, true, 0.3F * height, {240, 208, 144, 255}, 0, true});
    if (!caption.text.empty())
        paragraphs.push_back({caption.text, false, 0.2F * height, {244, 238, 226, 255}, 0, true});
    base::typeset(image, paragraphs, size / 16);
    image.flip();
    return gl::Texture({.size = size, .sampling = {gl::Filter::Linear}, .pixels = image.pixels.data()});
}

}  // namespace

const gl::Target& CaptionPass::draw(const Frame& frame, const gl::Target& picture, const gl::Shapes& shapes) {
    const scene::Caption& caption = frame.caption;
    const glm::ivec2 size(frame.size.x, std::lround(kShare * static_cast<float>(frame.size.y)));
    if (caption.opacity <= 0 || (caption.title.empty() && caption.text.empty()) || std::min(size.x, size.y) < 16)
        return picture;
    const std::tuple wanted(caption.title, caption.text, size);
    if (std::exchange(lettered_, wanted) != wanted || !lettering_) lettering_ = letter(caption, size);

    captioned_.resize(frame.size);
    picture.copyColourTo(captioned_, {{}, frame.size});
    captioned_.bind();
    gl::apply({.blend = gl::Blend::Over});
    const float height = 2 * static_cast<float>(size.y) / static_cast<float>(frame.size.y);
    program_.use()
        .set("uClipFromQuad", glm::translate(glm::vec3(0, height - 1, 0)) * glm::scale(glm::vec3(1, height, 1)))
        .set("uLettering", *lettering_)
        .set("uOpacity", caption.opacity);
    shapes.quad();
    return captioned_;
}

}  // namespace render
