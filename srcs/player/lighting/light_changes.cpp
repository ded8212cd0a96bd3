#include "player/lighting/light_changes.hpp"

namespace player {
namespace {

/// Leaves out the empty rectangles, and unites two wherever that is less to draw.
std::vector<gl::Rect> merged(std::vector<gl::Rect> rects) {
    std::ranges::sort(rects, std::greater(), &gl::Rect::area);
    std::vector<gl::Rect> kept;
    for (const gl::Rect& rect : rects) {
        if (rect.empty()) continue;
        const auto partner = std::ranges::find_if(
            kept, [&](const gl::Rect& other) { return other.united(rect).area() <= other.area() + rect.area(); });
        if (partner == kept.end())
            kept.push_back(rect);
        else
            *partner = partner->united(rect);
    }
    return kept;
}

}  // namespace

std::vector<gl::Rect> LightChanges::update(const LightList& list, const Rects& rects, bool rectsHold) {
    decltype(known_) now;
    std::vector<gl::Rect> dirty;
    lampsMoved_ = false;
    const auto mark = [&](Source source, const gl::Rect& rect) {
        dirty.push_back(rect);
        lampsMoved_ = lampsMoved_ || source == Source::Lamp;
    };
    const auto note = [&](const auto& light, Source source, const Light::State& state, const auto& findRect) {
        const auto before = known_.extract({light.work, source});
        const bool same = before && before.mapped().state == state;
        const gl::Rect rect = same && rectsHold ? before.mapped().rect : findRect(light);
        now[{light.work, source}] = {state, rect};
        if (!same) mark(source, before ? rect.united(before.mapped().rect) : rect);
    };
    const auto ofWholeCone = [&](const Light& light) { return rects.ofLight(light, light.frustum); };
    const auto ofNeighbourShadows = [&](const Light& light) {
        gl::Rect rect;
        for (const core::SpotFrustum& cone : light.neighbourCones) rect = rect.united(rects.ofLight(light, cone));
        return rect.intersection(now.at({light.work, Source::Spotlight}).rect);
    };
    for (const Light& light : list.lights) {
        note(light, Source::Spotlight, {light.position, light.ownVersion, light.othersEdition}, ofWholeCone);
        note(light, Source::NeighbourShadows, {light.position, light.othersVersion, 0}, ofNeighbourShadows);
        note(light, Source::Lamp, {light.position, 0, 0}, rects.ofLamp);
    }
    for (const EmissiveLight& emissive : list.emissiveLights)
        note(emissive, Source::EmissiveLight, {emissive.centre, emissive.version, 0}, rects.ofEmissiveLight);
    for (const auto& [key, gone] : std::exchange(known_, std::move(now))) mark(key.second, gone.rect);
    return merged(std::move(dirty));
}

}  // namespace player
