#include "render/cast.hpp"

#include <algorithm>

namespace render {

float Cast::prominence(const scene::Box& box, const scene::Camera& camera, float most) {
    const float half = box.halfSize.y * box.scale;
    return half / std::max(box.distanceTo(camera.eye) * camera.slope(), half / most);
}

Cast::Cast(const scene::Gallery& gallery, const Frame& frame)
    : culler(gallery, frame.camera, frame.aspect(), frame.beyond) {
    const auto& exhibits = gallery.exhibits;
    std::vector<size_t> near;
    for (size_t i = 0; i < exhibits.size(); ++i) {
        if (culler.isNear(exhibits[i].room) || i == frame.beyond) near.push_back(i);
    }

    for (const size_t index : near) {
        const scene::Exhibit& exhibit = exhibits[index];
        const bool shows = index == frame.beyond || culler.mayShow(exhibit.box);
        if (shows) seen.push_back(index);
        // Alone, a marched work has nothing else to light, and shades itself.
        if (exhibit.hangs() || (gallery.solo && !exhibit.model)) continue;

        Lamp lamp{index, {exhibit.box, frame.tunings[index].light}, {}};
        if (!shows && !culler.mayShow(lamp.frustum)) continue;
        std::ranges::copy_if(near, std::back_inserter(lamp.neighbours), [&](size_t i) {
            const scene::Exhibit& other = exhibits[i];
            return i != index && std::abs(other.room - exhibit.room) <= 1 && !other.hangs() && !other.model &&
                   lamp.frustum.mayTouch(other.box);
        });
        constexpr float kUnseen = 0.5F;  // only its light and its shadow show
        const float rate = frame.quality.upkeepRate * prominence(exhibit.box, frame.camera) * (shows ? 1 : kUnseen);
        if (frame.samples == 0) lamp.patience = 1 / rate;
        lamps.push_back(std::move(lamp));
    }
    std::ranges::sort(seen, {}, [&](size_t i) { return std::pair(exhibits[i].box.distanceTo(frame.camera.eye), i); });
}

std::set<size_t> Cast::everyone() const {
    std::set<size_t> all(seen.begin(), seen.end());
    for (const Lamp& lamp : lamps) {
        all.insert(lamp.exhibit);
        all.insert(lamp.neighbours.begin(), lamp.neighbours.end());
    }
    return all;
}

void Cast::keepOnly(const std::function<bool(size_t)>& kept) {
    std::erase_if(seen, std::not_fn(kept));
    std::erase_if(lamps, [&](const Lamp& lamp) { return !kept(lamp.exhibit); });
    for (Lamp& lamp : lamps) std::erase_if(lamp.neighbours, std::not_fn(kept));
}

}  // namespace render
