#include "player/frame/portal_culler.hpp"

namespace player {
namespace {

constexpr int kFurthestRoom = 6;
constexpr float kSlack = 0.02F;  // for the jitter of a small picture

/// The renderer moves the near plane in when the eye is close to a solid, so culling must not rely on it.
glm::mat4 withoutNearPlane(core::Camera camera, float aspect) {
    camera.near /= 1000;
    return camera.clipFromView(aspect) * glm::inverse(camera.worldFromView());
}

}  // namespace

ScreenRect ScreenRect::of(const core::Aabb& extent, const glm::mat4& clipFromHere) {
    if (!extent.mayShow(clipFromHere)) return {{}, {}};
    std::array<glm::vec4, 8> clip{};
    std::ranges::transform(extent.corners(), clip.begin(),
                           [&](glm::vec3 corner) { return clipFromHere * glm::vec4(corner, 1); });
    // Edges that reach behind the eye are cut just before it.
    const float least = 1e-4F * std::ranges::max(clip, {}, [](const glm::vec4& corner) { return corner.w; }).w;
    core::Aabb shown;
    for (size_t i = 0; i < clip.size(); ++i) {
        if (clip[i].w < least) continue;
        shown.include(clip[i] / clip[i].w);
        for (const size_t axis : {1U, 2U, 4U}) {
            const glm::vec4& other = clip[i ^ axis];
            if (other.w < least)
                shown.include(glm::mix(clip[i], other, (clip[i].w - least) / (clip[i].w - other.w)) / least);
        }
    }
    return ScreenRect{shown.low, shown.high}.within({});
}

PortalCuller::PortalCuller(const show::Show& show, const core::Camera& camera, float aspect)
    : clipFromWorld_(withoutNearPlane(camera, aspect)), venue_(&show) {
    if (camera.world) {
        lookThrough(show.exhibits[*camera.world].box, camera.eye);
    } else {
        lookFrom(camera.eye, {});
    }
}

PortalCuller::PortalCuller(const show::Show& show, const core::Camera& camera, float aspect, const core::Box& opening)
    : clipFromWorld_(withoutNearPlane(camera, aspect)), venue_(&show) {
    lookThrough(opening, camera.eye);
}

PortalCuller PortalCuller::from(const show::Show& show, const core::Camera& camera, float aspect,
                                bool belowFloor) const {
    if (!opening_) return {show, camera, aspect};
    core::Box opening = *opening_;
    if (belowFloor) opening.centre.y = -opening.centre.y;
    return {show, camera, aspect, opening};
}

void PortalCuller::lookThrough(const core::Box& opening, glm::vec3 eye) {
    opening_ = opening;
    clipPlane_ = glm::transpose(glm::inverse(opening.worldFromObject()))[2];
    if (opening.toObject(eye).z > 0) return;
    lookFrom(opening.centre, ScreenRect::of(opening.own(), clipFromWorld_ * opening.worldFromObject()));
}

/// An origin below the floor is the mirrored eye of the floor's reflection, which sees through the doorways and their
/// mirror images.
void PortalCuller::lookFrom(glm::vec3 origin, const ScreenRect& view) {
    const int here = roomOf(origin);
    const show::Room& its = venue_->roomNumbered(here);
    const bool indoors = std::abs(origin.x) < its.size.x / 2 && std::abs(origin.y) < its.size.y + 2.6F &&
                         std::abs(origin.z - venue_->centreOf(here).z) <= its.length() / 2;
    const int last = venue_->lastRoom();
    const glm::vec3 low(show::kDoorway.low.x, origin.y < 0 ? -show::kDoorway.high.y : 0, 0);
    for (const int way : {-1, 1}) {
        ScreenRect rect = view;
        for (int room = here; room >= 0 && room <= last && std::abs(room - here) <= kFurthestRoom && !rect.empty();
             room += way) {
            see(room, rect);
            const glm::vec3 threshold = venue_->thresholdAfter(std::min(room, room + way));
            if (indoors)
                rect = rect.within(ScreenRect::of({low + threshold, show::kDoorway.high + threshold}, clipFromWorld_));
        }
    }
}

void PortalCuller::see(int room, const ScreenRect& rect) {
    const glm::vec2 half = (rect.high - rect.low) / 2.F + kSlack;
    const glm::vec2 middle = (rect.high + rect.low) / 2.F;
    rects_[room] = {middle - half, middle + half};
    clipByRoom_[room] = glm::scale(glm::vec3(1.F / half, 1)) * glm::translate(glm::vec3(-middle, 0)) * clipFromWorld_;
}

ScreenRect PortalCuller::rectOf(int room) const { return rects_.contains(room) ? rects_.at(room) : ScreenRect(); }

ScreenRect PortalCuller::rectOf(const core::Aabb& inWorld) const {
    const int room = roomOf(inWorld.low + 0.01F);
    return room == roomOf(inWorld.high - 0.01F) ? rectOf(room) : ScreenRect();
}

int PortalCuller::roomOf(glm::vec3 point) const { return venue_->roomOf(point); }

bool PortalCuller::mayShow(const core::Aabb& inWorld) const {
    const int last = roomOf(inWorld.low + 0.01F);
    for (auto room = clipByRoom_.lower_bound(roomOf(inWorld.high - 0.01F));
         room != clipByRoom_.end() && room->first <= last; ++room) {
        if (inWorld.mayShow(room->second)) return true;
    }
    return false;
}

bool PortalCuller::mayShow(const core::Box& box) const { return mayShow(box.inWorld()); }

bool PortalCuller::mayShow(const core::SpotFrustum& frustum) const {
    const auto room = clipByRoom_.find(roomOf(frustum.camera.ahead(frustum.distance)));
    if (room == clipByRoom_.end()) return mayShow(frustum.aabb());
    return core::Aabb::around({}, glm::vec3(1)).mayShow(room->second * glm::inverse(frustum.clipFromWorld()));
}

bool PortalCuller::isNear(int room) const {
    return !clipByRoom_.empty() && room >= clipByRoom_.begin()->first - 1 && room <= clipByRoom_.rbegin()->first + 1;
}

}  // namespace player
