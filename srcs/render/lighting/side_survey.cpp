#include "render/lighting/side_survey.hpp"

#include <algorithm>
#include <glm/gtc/constants.hpp>

#include "render/layer/layer_scratch.hpp"
#include "scene/hall/furnishing.hpp"

namespace render {
namespace {

constexpr int kRays = 30;           // along each side of a view
constexpr float kPixelsPerRay = 4;  // so that the hit tolerance does not swell the work
constexpr float kFarAway = 12;      // half sizes, from which a view is nearly orthographic

float halfSideOf(const scene::Box& box) {
    return box.scale * std::max({box.halfSize.x, box.halfSize.y, box.halfSize.z});
}

float brightness(glm::vec3 light) { return (light.r + light.g + light.b) / 3; }

glm::vec3 directionOf(const View& rays) { return -rays.camera.forward(); }

Polish polishIn(const std::vector<glm::vec4>& rays) {
    const auto shows = [&](int channel) {
        constexpr int kFewest = 3;
        return std::ranges::count_if(rays, [&](glm::vec4 ray) { return ray[channel] > 0; }) >= kFewest;
    };
    return shows(0) ? Polish::Polished : shows(1) ? Polish::Satin : Polish::Dull;
}

/// A window is seen from near by, so that each view takes in a wide part of its world.
View viewOf(const scene::Box& box, glm::vec3 from, bool flat) {
    const float halfSizes = flat ? 1.8F : kFarAway;
    const glm::vec3 direction = glm::normalize(box.toWorld(from) - box.centre);
    scene::Camera camera{.eye = box.centre + halfSizes * halfSideOf(box) * direction,
                         .fov = 2 * glm::degrees(std::atan(1 / halfSizes)),
                         .near = 0.01F * halfSideOf(box)};
    camera.lookAt(box.centre);
    if (from.x == 0 && from.z == 0) camera.yaw = glm::radians(box.turn);
    return View{camera, glm::ivec2(kRays * kPixelsPerRay)}.respaced(kPixelsPerRay);
}

}  // namespace

SideSurvey::SideSurvey(const scene::Exhibit& work) : box_(work.box), flat_(work.hangs()) {
    for (const float way : {1.F, -1.F}) {
        for (int axis = 0; axis < (flat_ ? 2 : 3); ++axis) {
            glm::vec3 from(0, 0, flat_ ? 1.4F : 0);
            from[axis] = way;
            sides_.emplace_back(viewOf(box_, from, flat_));
        }
    }
}

void SideSurvey::askNext(Work& work, const gl::Target& blank, const FrameContext& dark) {
    Side& side = sides_[std::exchange(next_, (next_ + 1) % sides_.size())];
    const auto ask = [&](ViewMode mode, std::optional<gl::Readback>& answer) {
        View rays = side.rays;
        rays.mode = mode;
        work.marchAlone({.target = blank, .view = rays, .displayColours = true, .blank = true}, dark);
        answer.emplace(dark.scratch.rays);
    };
    ask(ViewMode::Lit, side.emission);
    if (work.polish() == Polish::Unknown) ask(ViewMode::Polish, side.polish);
}

bool SideSurvey::collect(bool wait) {
    const bool lastAsked = sides_.back().emission.has_value();
    for (Side& side : sides_) {
        if (!side.emission || !(wait || (side.polish ? *side.polish : *side.emission).ready())) continue;
        readEmission(side, side.emission->texels());
        if (side.polish) side.found = polishIn(side.polish->texels());
        side.emission.reset();
        side.polish.reset();
    }
    return lastAsked && !sides_.back().emission;
}

bool SideSurvey::isWaiting() const {
    return std::ranges::any_of(sides_, [](const Side& side) { return side.emission.has_value(); });
}

void SideSurvey::readEmission(Side& side, const std::vector<glm::vec4>& rays) const {
    glm::vec4 sum(0);
    glm::vec3 moments(0);
    for (int i = 0; i < std::ssize(rays); ++i) {
        const glm::vec4 ray = glm::max(rays[i], 0.F);
        const glm::vec2 at = (glm::vec2(i % kRays, i / kRays) + 0.5F) * (2.F / kRays) - 1.F;
        sum += ray;
        moments += brightness(ray) * glm::vec3(at, glm::dot(at, at));
    }
    moments /= std::max(brightness(sum), 1e-9F);
    side.radiance = glm::vec3(sum) / (flat_ ? std::max(sum.a, 1.F) : float{kRays * kRays});
    side.middle = moments;
    side.variance = std::max(moments.z - glm::dot(side.middle, side.middle), 0.F);
}

/// Each view gives two coordinates of the light's middle. A disc's variance is half the square of its radius.
void SideSurvey::fitSphere(Glow& glow) const {
    glm::vec3 offset(0);
    float variance = 0;
    float weights = 0;
    for (const Side& side : sides_) {
        const float weight = brightness(side.radiance);
        offset += weight * 1.5F * (glm::mat3(side.rays.camera.worldFromView()) * glm::vec3(side.middle, 0));
        variance += weight * side.variance;
        weights += weight;
    }
    const float half = halfSideOf(box_);
    const float radius = std::max(std::sqrt(2 * variance / weights), 1.F / kRays);
    glow.centre += half * offset / weights;
    glow.radius = half * radius;
    // The light of the whole square view comes from the sphere's disc.
    const float concentration = 4 / (glm::pi<float>() * radius * radius);
    glow.mean *= concentration;
    glow.gradient *= concentration;
}

std::optional<Glow> SideSurvey::glow(const scene::Gallery& gallery, const scene::Exhibit& work) const {
    Glow glow{.work = work.id(), .centre = box_.centre, .radius = halfSideOf(box_)};
    for (const Side& side : sides_) glow.mean += side.radiance / static_cast<float>(sides_.size());
    constexpr float kFaintest = 0.004F;
    if (brightness(glow.mean) < kFaintest) return std::nullopt;

    // The sides come in opposite pairs, and each pair gives the slope along the line between them.
    const size_t pairs = sides_.size() / 2;
    for (size_t i = 0; i < pairs; ++i) {
        const glm::vec3 across = directionOf(sides_[i].rays) - directionOf(sides_[i + pairs].rays);
        glow.gradient +=
            glm::outerProduct(sides_[i].radiance - sides_[i + pairs].radiance, across / glm::dot(across, across));
    }
    if (flat_) {
        glow.opening = box_;
    } else {
        fitSphere(glow);
        glow.plinthTop = scene::plinthTopOf(work);
    }
    if (!gallery.ownHall) glow.room = work.room;

    // It reaches as far as it can be told from the room's own light, and at most across a room.
    const float least = 0.001F + 0.008F * (gallery.hasHall() ? gallery.rooms[work.room].daylight : 0);
    const float strongest = std::max({glow.mean.r, glow.mean.g, glow.mean.b});
    glow.reach =
        std::clamp(glow.radius * std::sqrt(strongest / least), 3 * glow.radius, std::max(3 * glow.radius, 16.F));
    return glow;
}

Polish SideSurvey::polish() const { return std::ranges::max_element(sides_, {}, &Side::found)->found; }

}  // namespace render
