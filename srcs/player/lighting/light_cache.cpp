#include "player/lighting/light_cache.hpp"

namespace player {
namespace {

constexpr float kTexelsPerMetre = 28;

}  // namespace

LightCache::LightCache(const core::Aabb& plane) : bounds_(plane) {
    const glm::vec3 extent = plane.high - plane.low;
    axes_ = extent.x < 0.01F ? glm::ivec2(2, 1) : extent.y < 0.01F ? glm::ivec2(0, 2) : glm::ivec2(0, 1);
    for (int i = 0; i < 2; ++i) {
        const int axis = (*axes_)[i];
        size_[i] = static_cast<int>(kTexelsPerMetre * extent[axis]) | 1;  // odd, and so no power of two
        clipFromWorld_[axis][i] = 2 / extent[axis];
        clipFromWorld_[3][i] = -2 * plane.centre()[axis] / extent[axis];
    }
    clipFromWorld_[3][3] = 1;
}

gl::Rect LightCache::texelsOf(const core::Aabb& region) const {
    if (!region.overlaps({bounds_.low - 0.01F, bounds_.high + 0.01F})) return {};
    if (!axes_) return {{}, size_};
    const auto texelOf = [&](glm::vec3 point) {
        return glm::ivec2((glm::vec2(clipFromWorld_ * glm::vec4(point, 1)) + 1.F) / 2.F * glm::vec2(size_));
    };
    return gl::Rect{texelOf(region.low), texelOf(region.high) + 1}.grown(1).intersection({{}, size_});
}

core::Aabb LightCache::regionOf(const gl::Rect& texels) const {
    core::Aabb region = bounds_;
    for (int i = 0; axes_ && i < 2; ++i) {
        const int axis = (*axes_)[i];
        const float metres = (bounds_.high[axis] - bounds_.low[axis]) / static_cast<float>(size_[i]);
        region.low[axis] = bounds_.low[axis] + metres * static_cast<float>(texels.low[i]);
        region.high[axis] = bounds_.low[axis] + metres * static_cast<float>(texels.high[i]);
    }
    return region;
}

void LightCache::update(const LightList& list, const Draw& draw) {
    std::vector<gl::Rect> dirty = drawn_.update(
        list, {[&](const Light&, const core::SpotFrustum& part) { return texelsOf(part.clipped(bounds_)); },
               [&](const EmissiveLight& emissive) { return texelsOf(emissive.bounds()); }});

    // A new cache is drawn in tiles, each of which has few lights and contact shadows to loop over.
    if (target_.resize(size_)) {
        constexpr int kTile = 128;
        dirty.clear();
        for (int y = 0; y < size_.y; y += kTile) {
            for (int x = 0; x < size_.x; x += kTile)
                dirty.push_back({{x, y}, glm::min(glm::ivec2(x, y) + kTile, size_)});
        }
    }
    for (const gl::Rect& rect : dirty) {
        LightRefs reaching;
        for (const Light& light : list.lights) {
            if (!drawn_.rectOf(light).intersection(rect).empty()) reaching.push_back(&light);
        }
        draw(target_, rect, regionOf(rect), reaching);
    }
}

}  // namespace player
