#include "player/lighting/shadow_maps.hpp"

#include "player/frame/image_passes.hpp"
#include "player/hall/lamp.hpp"
#include "player/lighting/receiver.hpp"

namespace player {
namespace {

constexpr glm::ivec2 kTile{256};

// An atlas's height is odd. llvmpipe would compile every shader that reads it again, were it ever a power of two.
constexpr glm::ivec2 kNoAtlas{kShadowTilesAcross, 3};

/// Each light has two tiles, and the first two are blank.
glm::ivec2 atlasSizeFor(size_t lights) {
    const int lastRow = 2 * static_cast<int>(std::min(lights, kMostLights)) / kShadowTilesAcross;
    return kTile * glm::ivec2(kShadowTilesAcross, lastRow + 1) + glm::ivec2(0, 1);
}

gl::Rect tileOf(int number) {
    const glm::ivec2 corner = kTile * glm::ivec2(number % kShadowTilesAcross, number / kShadowTilesAcross);
    return {corner, corner + kTile};
}

Stamp shapeOf(const std::vector<size_t>& casters, Works& works) {
    Stamp sum;
    for (const size_t index : casters) {
        if (auto* work = works[index].as<MarchedWork>()) sum = sum + work->shadowStamp();
    }
    return sum;
}

/// Softens one of a work's two shadow maps, so that its penumbras widen with the way from the caster to the receiver.
void drawPenumbras(const gl::Texture& map, const Work& work, const core::SpotFrustum& frustum, bool own,
                   const gl::Target& into, const gl::Rect& viewport) {
    constexpr float kWidest = 0.024F;  // of the map's side
    const View view{frustum.camera, viewport.size()};
    gl::draw({.target = into,
              .program = engineProgram("common/paste.vert", "lighting/penumbra.frag"),
              .shape = gl::kQuad,
              .viewport = viewport},
             view.uniforms(), view.rayUniforms(), receiverUniforms(work.show(), work.exhibit()),
             gl::Uniforms{{"uMap", map},
                          {"uIsOwnMap", own},
                          {"uWorldFromView", frustum.camera.worldFromView()},
                          {"uLampRadius", kLampSize * frustum.distance},
                          {"uSearchRadius", kWidest * static_cast<float>(viewport.size().x)}});
}

}  // namespace

LightList ShadowMaps::update(const FrameContext& context, Works& works, Profiler& profiler) {
    const VisibleSet& visible = context.visible;
    const MeshPass& meshes = context.meshes;
    ++frames_;
    // Without meshes there is nothing for a shadow to fall on. The atlas is then tiny, and stays empty.
    if (atlas_.resize(meshes.empty() ? kNoAtlas : atlasSizeFor(works.all().size()))) entries_.clear();

    LightList list{{}, atlas_[0]};
    const size_t shadowed = meshes.empty() ? 0 : std::min(visible.lights.size(), kMostLights);
    for (size_t i = 0; i < shadowed; ++i) {
        const auto found = entries_.find(works[visible.lights[i].exhibit].id());
        if (found != entries_.end()) found->second.lastUsed = frames_;
    }
    for (const VisibleLight& each : visible.lights) {
        const Work& work = works[each.exhibit];
        Light& light = list.lights.emplace_back(Light{work.id(), work.state().tuning.light, each.frustum,
                                                      work.exhibit().spotlight, each.lamp, work.exhibit().room});
        if (list.lights.size() > shadowed || light.colour == glm::vec3(0)) continue;
        Entry& entry = entryFor(work.id());
        const uint64_t before = versions_;
        refresh(entry, each, works, context);
        light.slot = entry.slot;
        light.ownVersion = entry.own.version;
        light.othersVersion = entry.others.version;
        light.othersEdition = entry.othersEdition;
        for (const size_t index : each.neighbours)
            light.neighbourCones.emplace_back(works[index].exhibit().box, each.frustum.camera.eye).reach =
                each.frustum.reach;
        if (versions_ != before) profiler.lap(work.exhibit().name);
    }
    return list;
}

LightList ShadowMaps::unshadowed(std::vector<Light> lights) {
    if (atlas_.rect().empty()) atlas_.resize(kNoAtlas);
    return {std::move(lights), atlas_[0]};
}

/// A new light takes a free slot, or else that of the light least recently used.
ShadowMaps::Entry& ShadowMaps::entryFor(const show::WorkId& work) {
    if (const auto found = entries_.find(work); found != entries_.end()) return found->second;
    int slot = static_cast<int>(entries_.size()) + 1;
    if (entries_.size() == kMostLights) {
        const auto oldest =
            std::ranges::min_element(entries_, {}, [](const auto& each) { return each.second.lastUsed; });
        slot = oldest->second.slot;
        entries_.erase(oldest);
    }
    return entries_[work] = {.slot = slot, .lastUsed = frames_};
}

void ShadowMaps::refresh(Entry& entry, const VisibleLight& light, Works& works, const FrameContext& context) {
    const bool moved =
        std::exchange(entry.clipFromWorld, light.frustum.clipFromWorld()) != light.frustum.clipFromWorld();
    std::vector<size_t> neighbours = light.neighbours;
    std::ranges::sort(neighbours);
    if (moved) entry.own.job.invalidate();
    const bool rearranged = std::exchange(entry.neighbours, neighbours) != neighbours || moved;
    if (rearranged) entry.others.job.invalidate();
    const auto isDue = [&](Map& map, const std::vector<size_t>& casters) {
        const bool due = context.scheduler.plan(map.job, shapeOf(casters, works), light.prominence) > 0;
        if (due) map.version = ++versions_;
        return due;
    };
    if (isDue(entry.own, {light.exhibit})) drawOwn(works[light.exhibit], light.frustum, tileOf(2 * entry.slot));
    if (isDue(entry.others, neighbours)) drawOthers(light, works, context.meshes, tileOf(2 * entry.slot + 1));
    if (rearranged) entry.othersEdition = entry.others.version;
}

/// An animated shape is drawn at half size.
void ShadowMaps::drawOwn(Work& work, const core::SpotFrustum& frustum, const gl::Rect& tile) {
    auto* caster = work.as<MarchedWork>();
    const bool animated = (caster != nullptr && caster->shapeMoves()) || work.state().tuning.ramping;
    gl::Target& map = animated ? animated_ : still_;
    map.resize(animated ? kTile / 2 : kTile);
    map.clear();
    if (caster != nullptr) caster->castShadow({frustum.camera, map.size()}, map, true);
    if (animated) {
        softened_.resize(map.size());
        drawPenumbras(map[0], work, frustum, true, softened_, softened_.rect());
        paste(softened_[0], atlas_, tile);
    } else {
        drawPenumbras(map[0], work, frustum, true, atlas_, tile);
    }
}

/// The other casters' shadows are supersampled, which smooths the meshes' edges.
void ShadowMaps::drawOthers(const VisibleLight& light, Works& works, MeshPass& meshes, const gl::Rect& tile) {
    const View view = View{light.frustum.camera, kTile}.respaced(0.5F);
    supersampled_.resize(view.size());
    supersampled_.clear();
    meshes.castShadows(view, supersampled_, light.frustum);

    std::vector<size_t> farthestFirst = light.neighbours;
    std::ranges::sort(farthestFirst, std::greater(),
                      [&](size_t i) { return works[i].exhibit().box.distanceTo(view.camera.eye); });
    for (const size_t index : farthestFirst) {
        if (auto* caster = works[index].as<MarchedWork>()) caster->castShadow(view, supersampled_, false);
    }

    still_.resize(kTile);
    paste(supersampled_[0], still_);
    drawPenumbras(still_[0], works[light.exhibit], light.frustum, false, atlas_, tile);
}

void ShadowMaps::warmUp(MarchedWork& work, const core::SpotFrustum& frustum) {
    gl::Target map = newDepthMap();
    map.resize({8, 8});
    work.castShadow({frustum.camera, map.size()}, map, true);
}

}  // namespace player
