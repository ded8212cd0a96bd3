#include "player/lighting/emission_capture.hpp"

namespace player {
namespace {

constexpr int kRays = 30;           // along each side of a view
constexpr float kPixelsPerRay = 4;  // so that the hit tolerance does not swell the work
constexpr float kFarAway = 12;      // half sizes, from which a view is nearly orthographic

float halfSideOf(const core::Box& box) {
    return box.scale * std::max({box.halfSize.x, box.halfSize.y, box.halfSize.z});
}

float brightness(glm::vec3 light) { return (light.r + light.g + light.b) / 3; }

glm::vec3 directionOf(const View& rays) { return -rays.camera.forward(); }

RoughnessClass roughnessClassIn(const std::vector<glm::vec4>& rays) {
    const auto shows = [&](int channel) {
        constexpr int kFewest = 3;
        return std::ranges::count_if(rays, [&](glm::vec4 ray) { return ray[channel] > 0; }) >= kFewest;
    };
    return shows(0) ? RoughnessClass::Polished : shows(1) ? RoughnessClass::Satin : RoughnessClass::Dull;
}

/// A window is seen from near by, so that each view takes in a wide part of its world.
View viewOf(const core::Box& box, glm::vec3 from, bool flat) {
    const float halfSizes = flat ? 1.8F : kFarAway;
    const glm::vec3 direction = glm::normalize(box.toWorld(from) - box.centre);
    core::Camera camera{.eye = box.centre + halfSizes * halfSideOf(box) * direction,
                        .fov = 2 * glm::degrees(std::atan(1 / halfSizes)),
                        .near = 0.01F * halfSideOf(box)};
    camera.lookAt(box.centre);
    if (from.x == 0 && from.z == 0) camera.yaw = glm::radians(box.turn);
    return View{camera, glm::ivec2(kRays * kPixelsPerRay)}.respaced(kPixelsPerRay);
}

}  // namespace

EmissionCapture::EmissionCapture(const show::Exhibit& work) : box_(work.box), flat_(work.hangs()) {
    for (const float way : {1.F, -1.F}) {
        for (int axis = 0; axis < (flat_ ? 2 : 3); ++axis) {
            glm::vec3 from(0, 0, flat_ ? 1.4F : 0);
            from[axis] = way;
            sides_.emplace_back(viewOf(box_, from, flat_));
        }
    }
}

void EmissionCapture::askNext(MarchedWork& work, const gl::Target& blank, const FrameContext& dark) {
    Side& side = sides_[std::exchange(next_, (next_ + 1) % sides_.size())];
    const auto ask = [&](ViewMode mode, std::optional<gl::Readback>& answer) {
        View rays = side.rays;
        rays.mode = mode;
        work.marchAlone({.target = blank, .view = rays, .blank = true}, dark);
        answer.emplace(dark.scratch.rays);
    };
    ask(ViewMode::Lit, side.emission);
    if (work.roughnessClass() == RoughnessClass::Unknown) ask(ViewMode::RoughnessClass, side.roughnessClass);
}

bool EmissionCapture::collect(bool wait) {
    const bool lastAsked = sides_.back().emission.has_value();
    for (Side& side : sides_) {
        if (!side.emission || !(wait || (side.roughnessClass ? *side.roughnessClass : *side.emission).ready()))
            continue;
        readEmission(side, side.emission->texels());
        if (side.roughnessClass) side.found = roughnessClassIn(side.roughnessClass->texels());
        side.emission.reset();
        side.roughnessClass.reset();
    }
    return lastAsked && !sides_.back().emission;
}

bool EmissionCapture::isWaiting() const {
    return std::ranges::any_of(sides_, [](const Side& side) { return side.emission.has_value(); });
}

void EmissionCapture::readEmission(Side& side, const std::vector<glm::vec4>& rays) const {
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
void EmissionCapture::fitSphere(EmissiveLight& emissive) const {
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
    emissive.centre += half * offset / weights;
    emissive.radius = half * radius;
    // The light of the whole square view comes from the sphere's disc.
    const float concentration = 4 / (glm::pi<float>() * radius * radius);
    emissive.mean *= concentration;
    emissive.gradient *= concentration;
}

std::optional<EmissiveLight> EmissionCapture::emissive(const show::Show& show, const show::Exhibit& work) const {
    EmissiveLight emissive{.work = work.id(), .centre = box_.centre, .radius = halfSideOf(box_)};
    for (const Side& side : sides_) emissive.mean += side.radiance / static_cast<float>(sides_.size());
    constexpr float kFaintest = 0.004F;
    if (brightness(emissive.mean) < kFaintest) return std::nullopt;

    // The sides come in opposite pairs, and each pair gives the slope along the line between them.
    const size_t pairs = sides_.size() / 2;
    for (size_t i = 0; i < pairs; ++i) {
        const glm::vec3 across = directionOf(sides_[i].rays) - directionOf(sides_[i + pairs].rays);
        emissive.gradient +=
            glm::outerProduct(sides_[i].radiance - sides_[i + pairs].radiance, across / glm::dot(across, across));
    }
    if (flat_) {
        emissive.opening = box_;
    } else {
        fitSphere(emissive);
        emissive.plinthTop = show::plinthTopOf(work);
    }
    if (work.room < show.museumRooms()) {
        emissive.room = work.room;
        emissive.roomAlongZ = {show.centreOf(work.room).z, show.rooms[work.room].length() / 2};
    }

    // The light reaches as far as it can be told from the room's own light, and at most across a room.
    const float least = 0.001F + 0.008F * show.ambienceOf(work.room).daylight;
    const float strongest = std::max({emissive.mean.r, emissive.mean.g, emissive.mean.b});
    emissive.reach = std::clamp(emissive.radius * std::sqrt(strongest / least), 3 * emissive.radius,
                                std::max(3 * emissive.radius, 16.F));
    return emissive;
}

RoughnessClass EmissionCapture::roughnessClass() const {
    return std::ranges::max_element(sides_, {}, &Side::found)->found;
}

}  // namespace player
