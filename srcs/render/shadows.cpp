#include "render/shadows.hpp"

#include <algorithm>

#include "gl/state.hpp"

namespace render {
namespace {

constexpr glm::ivec2 kStillSize{256};
constexpr glm::ivec2 kAnimatedSize{128};

const char* shadowPassOf(const Work& work) {
    return work.kind() == glsl::Kind::Solid ? "solid_shadow.frag" : "medium_shadow.frag";
}

/// Compiles the pass, if need be, to see whether it reads the clock.
bool shapeMoves(Work& work) {
    work.use("screen.vert", shadowPassOf(work));
    return work.animated(shadowPassOf(work));
}

/// All that the shapes of those works depend on.
std::map<size_t, Work::State> shapesOf(const std::vector<size_t>& casters, std::vector<Work>& works) {
    std::map<size_t, Work::State> shapes;
    for (const size_t index : casters) {
        Work& work = works[index];
        if (work.kind() == glsl::Kind::Model) continue;
        shapes[index].tuning.values = work.state().tuning.values;
        shapes[index].tuning.ramping = work.state().tuning.ramping;
        shapes[index].time = shapeMoves(work) ? work.state().time : 0;
    }
    return shapes;
}

Change changeBetween(const std::map<size_t, Work::State>& before, const std::map<size_t, Work::State>& now) {
    const auto sameButForTime = [](const auto& a, const auto& b) {
        return a.first == b.first && (a.second.tuning == b.second.tuning || b.second.tuning.ramping);
    };
    return before == now                                     ? Change::None
           : std::ranges::equal(before, now, sameButForTime) ? Change::Gradual
                                                             : Change::Sudden;
}

void cast(Work& work, const Lens& lens, bool asOther, const gl::Shapes& shapes) {
    lens.describeTo(work.use("screen.vert", shadowPassOf(work)).set("uAsOther", asOther ? 1 : 0), work.exhibit().box);
    shapes.screen();
}

void soften(const gl::Target& map, Shadows::Tools& tools) {
    constexpr float kSpread = 0.5F;
    tools.halfBlurred.resize(map.size());
    gl::apply({});
    tools.blur.use().set("uPixelSize", 1.F / glm::vec2(map.size()));
    tools.halfBlurred.bind();
    tools.blur.set("uSource", map[0]).set("uAxis", glm::vec2(kSpread, 0));
    tools.shapes.screen();
    map.bind();
    tools.blur.set("uSource", tools.halfBlurred[0]).set("uAxis", glm::vec2(0, kSpread));
    tools.shapes.screen();
}

}  // namespace

/// What only the clock has changed may wait, unless the clock has stopped.
void Shadows::update(const Cast::Lamp& lamp, double time, Tools& tools) {
    constexpr double kOthersWait = 4;  // times as long: their shadows are far from them, and dear
    const bool moved = std::exchange(spotFromWorld_, lamp.frustum.clipFromWorld()) != lamp.frustum.clipFromWorld();
    constexpr double kLongestFrame = 1 / 30.0;  // or a slow machine would find them due in every frame
    const double passed = std::min(time - std::exchange(lastTime_, time), kLongestFrame);
    change_ = Change::None;
    const auto isStale = [&](Casters& known, const std::vector<size_t>& casters, double patience) {
        auto shapes = shapesOf(casters, tools.works);
        const Change change = moved ? Change::Sudden : changeBetween(known.shapes, shapes);
        change_ = std::max(change_, change);
        known.age += passed;
        if (change == Change::None || (change == Change::Gradual && passed > 0 && known.age < patience)) return false;
        known = {std::move(shapes), 0};
        return true;
    };
    if (isStale(ownCaster_, {lamp.exhibit}, lamp.patience)) drawOwn(lamp, tools);
    if (isStale(otherCasters_, lamp.neighbours, kOthersWait * lamp.patience)) drawOthers(lamp, tools);
}

/// A model has none: it is among the meshes of the other map, which is how it shades itself.
void Shadows::drawOwn(const Cast::Lamp& lamp, Tools& tools) {
    Work& work = tools.works[lamp.exhibit];
    const bool marched = work.kind() != glsl::Kind::Model;
    own_.resize(marched && !shapeMoves(work) && !work.state().tuning.ramping ? kStillSize : kAnimatedSize);
    own_.clear(glm::vec4(1));
    gl::apply({});
    if (marched) cast(work, Lens(lamp.frustum.camera, own_.size(), own_.size()), false, tools.shapes);
    if (own_.size() == kStillSize) soften(own_, tools);
}

/// Drawn large and then shrunk, which smooths their edges.
void Shadows::drawOthers(const Cast::Lamp& lamp, Tools& tools) {
    const Lens lens(lamp.frustum.camera, 2 * kStillSize, kStillSize);
    tools.sharp.resize(lens.rays);
    tools.sharp.clear();
    tools.meshes.castShadows(lens, lamp.frustum.aabb());

    std::vector<size_t> farthestFirst = lamp.neighbours;
    std::ranges::sort(farthestFirst, std::greater(),
                      [&](size_t i) { return tools.works[i].exhibit().box.distanceTo(lens.camera.eye); });
    for (const size_t index : farthestFirst) {
        Work& neighbour = tools.works[index];
        gl::apply(
            {.depth = gl::Depth::Test, .blend = gl::Blend::Over, .scissor = lens.regionOf(neighbour.exhibit().box)});
        cast(neighbour, lens, true, tools.shapes);
    }

    others_.resize(kStillSize);
    others_.bind();
    gl::apply({});
    tools.shrink.use().set("uSource", tools.sharp[0]).set("uPixelSize", 1.F / glm::vec2(kStillSize));
    tools.shapes.screen();
    soften(others_, tools);
    ++othersVersion_;
}

void Shadows::describeTo(const gl::Program& program) const {
    if (othersVersion_ == 0) return;
    program.set("uSpotFromWorld", spotFromWorld_).set("uOthersShadow", others_[0]).set("uOwnShadow", own_[0]);
}

}  // namespace render
