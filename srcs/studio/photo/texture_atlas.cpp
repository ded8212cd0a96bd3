#include "studio/photo/texture_atlas.hpp"

#include "gl/draw.hpp"
#include "player/provider.hpp"

namespace studio {
namespace {

constexpr int kWidth = 4352;  // two maps of 2,048 texels, with their gutters
constexpr int kTallest = 8192;
constexpr int kLevels = 3;
constexpr int kGutter = 1 << kLevels;

}  // namespace

TextureAtlas::TextureAtlas(const std::vector<const gl::Texture*>& sources) {
    std::vector<const gl::Texture*> distinct;
    std::set<const gl::Texture*> seen{nullptr};
    const auto heightOf = [](const gl::Texture* each) { return each->size().y; };
    for (const gl::Texture* source : sources) {
        if (seen.insert(source).second)
            distinct.insert(std::ranges::upper_bound(distinct, heightOf(source), std::greater(), heightOf), source);
    }
    int longestSide = 4096;
    while (pack(distinct, longestSide) > kTallest && longestSide > kGutter) longestSide /= 2;
    target_.resize({kWidth, std::clamp(pack(distinct, longestSide), kGutter, kTallest)});

    for (const auto& [source, place] : places_) {
        const glm::vec2 gutter = float{kGutter} / glm::vec2(place.size());
        gl::draw({.target = target_,
                  .program = player::engineProgram("common/paste.vert", "photo/atlas.frag"),
                  .shape = gl::kQuad,
                  .viewport = place.grown(kGutter)},
                 gl::Uniforms{{"uSource", *source}, {"uSourceFromQuad", glm::vec4(1.F + 2.F * gutter, -gutter)}});
    }
    texture().buildMipmaps(kLevels);
    texture().sampleAs({gl::Filter::NearestMipmap});
}

int TextureAtlas::pack(const std::vector<const gl::Texture*>& tallestFirst, int longestSide) {
    glm::ivec2 corner(0);
    int top = 0;
    for (const gl::Texture* source : tallestFirst) {
        glm::ivec2 size = source->size();
        while (std::max(size.x, size.y) > longestSide) size = (size + 1) / 2;
        const glm::ivec2 taken = ((size + kGutter - 1) / kGutter + 2) * kGutter;
        if (corner.x + taken.x > kWidth) corner = {0, top};
        places_[source] = {corner + kGutter, corner + kGutter + size};
        top = std::max(top, corner.y + taken.y);
        corner.x += taken.x;
    }
    return top;
}

glm::vec4 TextureAtlas::placeOf(const gl::Texture* source) const {
    if (source == nullptr) return glm::vec4(0);
    const gl::Rect& place = places_.at(source);
    return {glm::vec2(place.low) * texture().texelSize(), glm::vec2(place.size()) * texture().texelSize()};
}

}  // namespace studio
