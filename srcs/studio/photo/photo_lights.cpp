#include "studio/photo/photo_lights.hpp"

#include "player/hall/lamp.hpp"
#include "studio/layout/daylight.hpp"
#include "studio/photo/table.hpp"

namespace studio {
namespace {

enum Kind { kSpot, kSkylight, kWash };
constexpr size_t kLongestList = 4000;  // so that a row fits in a texture

using Record = std::array<glm::vec4, 4>;

struct Spotlight {
    Record record;
    core::Aabb reach;
    int importance;  ///< how many light paths it gets, compared with the others
};

Spotlight spotlightOf(const player::Work& work, const player::Frame& frame) {
    const show::Exhibit& exhibit = work.exhibit();
    const glm::vec3 position = work.state().tuning.light;
    const core::SpotFrustum frustum(exhibit.box, position);
    const core::Camera& cone = frustum.camera;
    // The caustics that matter are those of glass, and those near the camera.
    const float worth = player::screenCoverage(exhibit.box, frame.camera) *
                        (work.order(frame) == player::DrawOrder::Opaque ? 6.F : 40.F);
    return {{{{position, kSpot},
              {exhibit.spotlight, player::kLampSize * frustum.distance},
              {cone.eye, frustum.distance},
              {cone.forward() / cone.slope(), frustum.reach}}},
            frustum.aabb(),
            1 + static_cast<int>(worth)};
}

Record recordOf(const AreaLight& light) {
    const glm::mat4& quad = light.quad.worldFromQuad;
    return {
        {{light.quad.centre(), light.beam > 0 ? kWash : kSkylight}, {light.radiance, light.beam}, quad[0], quad[1]}};
}

/// A wash that faces a doorway also shines into the next room.
bool reaches(const AreaLight& light, int room) {
    const int towards = light.quad.normal().z < 0 ? 1 : -1;
    const bool facesDoor = std::abs(light.quad.normal().z) > 0.5F && light.quad.centre().y > show::kRoomInside.high.y;
    return light.room == room || (facesDoor && light.room + towards == room);
}

/// Each spotlight is listed as often as it is important, and is as much weaker as it is likelier to be chosen.
std::vector<Record> byImportance(const std::vector<Spotlight>& spotlights) {
    std::vector<Record> list;
    const bool crowded = spotlights.size() > kLongestList / 50;
    size_t total = 0;
    for (const Spotlight& each : spotlights) total += crowded ? 1 : each.importance;
    for (Spotlight each : spotlights) {
        const size_t copies = crowded ? 1 : each.importance;
        each.record[1] *= glm::vec4(glm::vec3(static_cast<float>(total) / static_cast<float>(copies)), 1);
        list.insert(list.end(), copies, each.record);
    }
    return list;
}

}  // namespace

PhotoLights::PhotoLights(const player::SceneContents& scene) : table_(tableFor(scene)) {}

gl::Texture PhotoLights::tableFor(const player::SceneContents& scene) {
    std::vector<Spotlight> spotlights;
    for (const player::Work* work : scene.spotlit) {
        if (work->exhibit().spotlight != glm::vec3(0)) spotlights.push_back(spotlightOf(*work, scene.frame));
    }
    hasSpotlights_ = !spotlights.empty();

    const auto [first, last] = scene.rooms;
    const std::vector<AreaLight> daylight = daylightOf(scene.show, first, last);
    std::vector<std::vector<Record>> lists;
    for (int room = first; room <= last; ++room) {
        std::vector<Record>& list = lists.emplace_back();
        for (const AreaLight& light : daylight) {
            if (reaches(light, room) && light.radiance != glm::vec3(0)) list.push_back(recordOf(light));
        }
        for (const Spotlight& each : spotlights) {
            const bool before = room > first && scene.show.roomAt(each.reach.low) < room;
            const bool beyond = room < last && scene.show.roomAt(each.reach.high) > room;
            if (!before && !beyond) list.push_back(each.record);
        }
    }
    lists.push_back(byImportance(spotlights));

    const size_t longest = std::ranges::max(lists, {}, [](const auto& list) { return list.size(); }).size();
    if (longest > kLongestList) throw core::Error("a photograph's rooms hold more than the limit of 4,000 lights");
    const size_t width = 1 + 4 * longest;
    std::vector<glm::vec4> texels;
    for (const std::vector<Record>& list : lists) {
        const int room = first + static_cast<int>(texels.size() / width);
        texels.emplace_back(list.size(), scene.show.thresholdAfter(room).z, 0, 0);
        for (const Record& record : list) texels.insert(texels.end(), record.begin(), record.end());
        texels.resize(texels.size() + 4 * (longest - list.size()), glm::vec4(0));
    }
    return tableOf(std::move(texels), width);
}

}  // namespace studio
