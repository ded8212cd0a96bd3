#include "render/signage.hpp"

#include "base/typesetting.hpp"
#include "scene/hall/furniture.hpp"

namespace render {
namespace {

constexpr glm::u8vec4 kSlate{36, 32, 30, 255};
constexpr glm::u8vec4 kGold{232, 196, 128, 255};
constexpr glm::u8vec4 kIvory{226, 220, 206, 255};
constexpr glm::u8vec4 kCoral{255, 158, 133, 255};

gl::Texture set(base::Image image, const std::vector<base::Paragraph>& paragraphs, glm::ivec2 margin) {
    if (image.size.y > 1) base::typeset(image, paragraphs, margin);
    image.flip();
    return gl::Texture({.size = image.size, .sampling = {gl::Filter::Mipmap}, .pixels = image.pixels.data()});
}

/// Its error, without the folder.
std::string briefly(const Work& work) {
    const std::string folder = work.exhibit().file.parent_path() / "";
    return work.error().substr(work.error().starts_with(folder) ? folder.size() : 0);
}

}  // namespace

Panel Signage::of(const scene::Placard& placard, const Work& work) {
    const scene::Exhibit& exhibit = work.exhibit();
    const bool failed = work.status() == Status::Failed;
    const std::string& words = failed ? work.error() : exhibit.about;
    auto found = placards_.find(work.index());
    if (found == placards_.end() || found->second.words != words) {
        std::vector<base::Paragraph> paragraphs{{exhibit.title, true, 92, kGold}};
        if (!exhibit.author.empty()) paragraphs.push_back({"by " + exhibit.author, false, 60, kGold});
        if (!words.empty()) paragraphs.push_back({failed ? briefly(work) : words, false, 56, failed ? kCoral : kIvory});
        Sign sign{words, set(base::Image(scene::kPlacardHalfSize * 2000.F, kSlate), paragraphs, {52, 30})};
        found = placards_.insert_or_assign(work.index(), std::move(sign)).first;
    }
    return {placard.quad, &found->second.picture};
}

Panel Signage::inPlaceOf(const Work& work, const scene::Quad& opening) {
    auto found = notices_.find(work.index());
    if (found == notices_.end() || found->second.words != work.error()) {
        const glm::ivec2 size =
            work.error().empty() ? glm::vec2(1) : glm::vec2(work.exhibit().source.aspect, 1) * 480.F;
        Sign sign{work.error(), set(base::Image(size, kSlate), {{briefly(work), false, 44, kCoral}}, size / 14)};
        found = notices_.insert_or_assign(work.index(), std::move(sign)).first;
    }
    return {opening, &found->second.picture};
}

void Signage::forget(size_t exhibit) {
    placards_.erase(exhibit);
    notices_.erase(exhibit);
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
