#include "render/stage.hpp"

#include <ranges>

#include "render/panorama.hpp"
#include "render/solid_pass.hpp"
#include "render/window_pass.hpp"

namespace render {
namespace {

using glsl::Kind;

bool hasMedium(const Work& work) { return work.kind() == Kind::Volume || work.kind() == Kind::Glass; }

}  // namespace

Stage::Stage(const scene::Gallery& gallery, const scene::Hall& hall, std::vector<Work>& works, const gl::Shapes& shapes,
             Stopwatch& stopwatch)
    : gallery_(gallery),
      hall_(hall),
      works_(works),
      shapes_(shapes),
      stopwatch_(stopwatch),
      meshes_(gallery, hall),
      shadowTools_{works, meshes_, shapes} {}

Change Stage::set(const Frame& frame, const Cast& cast, const Progress& progress) {
    for (const size_t index : cast.everyone()) works_[index].follow(frame);

    Change change = Change::None;
    for (const Cast::Lamp& lamp : cast.lamps) {
        Shadows& shadows = fittings_[lamp.exhibit].shadows;
        shadows.update(lamp, frame.time, shadowTools_);
        change = std::max(change, shadows.change());
        stopwatch_.lap(works_[lamp.exhibit].exhibit().name);
    }

    // Each canvas gets time by its size on screen.
    const auto weightOf = [&](size_t index) {
        const float prominence = Cast::prominence(works_[index].exhibit().box, frame.camera);
        return works_[index].kind() == Kind::Canvas ? prominence * std::sqrt(prominence) : 0.0;
    };
    double weights = 0;
    for (const size_t index : cast.seen) weights += weightOf(index);
    weights = std::max(weights, 1.0);

    panels_.clear();
    for (const size_t index : cast.seen) {
        Work& work = works_[index];
        // What was hidden in the last frame may be a frame late in this one.
        const bool waits = frame.samples == 0 && hidden_.contains(index);
        const double allowance = frame.quality.canvasSeconds * weightOf(index) / weights;
        const Change own = waits ? Change::None : tend(frame, work, allowance, progress);
        const scene::Box& box = work.exhibit().box;
        if (work.kind() == Kind::Canvas)
            panels_.push_back({{box.worldFromObject(), box.halfSize}, &canvasOf(index).picture()[0], own});
        change = std::max(change, own);
        stopwatch_.lap(work.exhibit().name);
    }
    putUpSigns(frame, cast.culler);
    return change;
}

void Stage::forget(size_t exhibit) {
    hidden_.erase(exhibit);
    canvases_.erase(exhibit);
    fittings_.erase(exhibit);
    signage_.forget(exhibit);
}

void Stage::adopt(const std::vector<std::optional<size_t>>& before) {
    std::map<size_t, Canvas> old = std::exchange(canvases_, {});
    for (size_t i = 0; i < before.size(); ++i) {
        const auto found = before[i] ? old.find(before[i].value_or(0)) : old.end();
        if (found != old.end()) canvases_.emplace(i, std::move(found->second)).first->second.attach(works_[i]);
    }
    hidden_.clear();
    fittings_.clear();
    signage_ = {};
    meshes_.forget();
}

Change Stage::tend(const Frame& frame, Work& work, double allowance, const Progress& progress) {
    if (hasMedium(work)) return std::max(work.change(), lightMedium(frame, work));
    if (work.kind() != Kind::Canvas) return work.change();
    const bool changed = canvasOf(work.index()).update(frame, allowance, progress);
    return changed ? std::max(work.change(), Change::Gradual) : Change::None;
}

Change Stage::lightMedium(const Frame& frame, Work& work) {
    Fittings& fittings = fittings_[work.index()];
    if (work.kind() == Kind::Glass && !gallery_.solo && !fittings.backdrop.panorama) {
        fittings.backdrop.panorama = drawPanorama(gallery_, work.exhibit().box.centre, meshes_, shapes_);
    }
    return fittings.grid.update(frame, work, fittings.shadows, shapes_) ? Change::Gradual : Change::None;
}

void Stage::putUpSigns(const Frame& frame, const scene::PortalCuller& culler) {
    const auto shows = [&](const scene::Quad& quad) {
        return glm::dot(frame.camera.eye - quad.centre(), quad.normal()) > 0 && culler.mayShow(quad.aabb());
    };
    for (const scene::Placard& placard : hall_.placards) {
        if (shows(placard.quad)) panels_.push_back(signage_.of(placard, works_[placard.exhibit]));
        const Work& work = works_[placard.exhibit];
        if (!work.exhibit().hangs() || work.status() == Status::Ready) continue;
        const scene::Quad opening(work.exhibit().box.worldFromObject(), work.exhibit().box.halfSize);
        if (shows(opening)) panels_.push_back(signage_.inPlaceOf(work, opening));
    }
    inscriptions_.clear();
    for (const scene::Inscription& inscription : hall_.inscriptions) {
        if (shows(inscription.quad)) inscriptions_.push_back(signage_.of(inscription));
    }
}

void Stage::expose(const Shot& shot, const Cast& cast) {
    drawOpaque(shot, cast);
    shot.buffer.drawn.copyDepthTo(shot.buffer.depthSoFar);
    for (const Cast::Lamp& lamp : cast.lamps) {
        spotlights_.draw(shot, works_[lamp.exhibit], lamp.frustum, fittings_[lamp.exhibit].shadows, shapes_);
    }
    stopwatch_.lap("(spotlights)");
    drawSeeThrough(shot, cast);
    if (shot.view != View::Boxes) return;
    for (const size_t index : cast.seen) edges_.draw(shot, works_[index].exhibit().box, shapes_);
}

void Stage::drawOpaque(const Shot& shot, const Cast& cast) {
    const auto drawSolids = [&](bool looming) {
        for (const size_t index : cast.seen) {
            Work& work = works_[index];
            if (work.kind() != Kind::Solid || Cast::looms(work.exhibit().box, shot.camera) != looming ||
                hidden_.contains(index))
                continue;
            drawSolid(shot, work, fittings_[index].shadows, shapes_);
            stopwatch_.lap(work.exhibit().name);
        }
    };
    // A solid that fills the view hides more of the hall than the hall can hide of it.
    shot.buffer.drawn.clear();
    hidden_.clear();
    drawSolids(true);
    meshes_.draw(shot, cast.culler, shapes_);
    panelPass_.inscribe(shot, inscriptions_, shapes_);
    panelPass_.draw(shot, panels_, shapes_);
    hidden_ = hiding_.hiddenAmong(cast, works_, shot, shapes_);
    stopwatch_.lap("(hall)");
    drawSolids(false);
}

void Stage::drawSeeThrough(const Shot& shot, const Cast& cast) {
    for (const size_t index : std::views::reverse(cast.seen)) {
        if (hidden_.contains(index)) continue;
        Work& work = works_[index];
        if (hasMedium(work)) {
            Fittings& fittings = fittings_[index];
            drawMedium(shot, work, fittings.shadows, fittings.grid, fittings.backdrop, shapes_);
        }
        if (work.kind() == Kind::Window && index != shot.frame.beyond) drawWindow(shot, work, shapes_);
        stopwatch_.lap(work.exhibit().name);
    }
    if (shot.frame.beyond && works_[*shot.frame.beyond].status() != Status::Failed) {
        drawFarSide(shot, works_[*shot.frame.beyond], shapes_);
        stopwatch_.lap(works_[*shot.frame.beyond].exhibit().name);
    }
}

}  // namespace render
