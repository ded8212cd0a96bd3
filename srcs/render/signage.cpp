#include "render/signage.hpp"

#include "base/typesetting.hpp"
#include "scene/furniture.hpp"

namespace render {
namespace {

constexpr glm::u8vec4 kSlate{36, 32, 30, 255};
constexpr glm::u8vec4 kGold{232, 196, 128, 255};
constexpr glm::u8vec4 kIvory{226, 220, 206, 255};
constexpr glm::u8vec4 kCoral{255, 158, 133, 255};

gl::Texture set(base::Image image, const std::vector<base::Paragraph>& paragraphs, glm::ivec2 margin) {
    base::typeset(image, paragraphs, margin);
    image.flip();
    return gl::Texture({.size = image.size, .sampling = {gl::Filter::Mipmap}, .pixels = image.pixels.data()});
}

}  // namespace

Panel Signage::of(const scene::Placard& placard, const Work& work) {
    const bool failed = work.status() == Status::Failed;
    const std::pair words(work.exhibit().title, failed ? work.error() : work.exhibit().about);
    if (!placards_.contains(words)) {
        const std::vector<base::Paragraph> paragraphs{{words.first, true, 92, kGold},
                                                      {words.second, false, 56, failed ? kCoral : kIvory}};
        placards_.emplace(words, set(base::Image(scene::kPlacardHalfSize * 2000.F, kSlate), paragraphs, {52, 30}));
    }
    return {placard.quad, &placards_.at(words)};
}

Panel Signage::of(const scene::Inscription& inscription) {
    if (!inscriptions_.contains(inscription.text)) {
        const base::Paragraph line{.text = inscription.text, .size = 128, .tracking = 0.12F, .centred = true};
        inscriptions_.emplace(inscription.text,
                              set(base::Image(scene::Inscription::kHalfSize * 900.F), {line}, {8, 0}));
    }
    return {inscription.quad, &inscriptions_.at(inscription.text)};
}

}  // namespace render
