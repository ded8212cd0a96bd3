// What a camera may see: its view, narrowed by each doorway on the way to the further rooms.
#pragma once

#include "core/spot_frustum.hpp"
#include "show/show.hpp"

namespace player {

/// A part of the view, in coordinates from -1 to 1.
struct ScreenRect {
    glm::vec2 low{-1};
    glm::vec2 high{1};

    /// A rectangle that holds all that shows of the box.
    static ScreenRect of(const core::Aabb& extent, const glm::mat4& clipFromHere);
    ScreenRect within(const ScreenRect& other) const { return {glm::max(low, other.low), glm::min(high, other.high)}; }
    bool empty() const { return low.x >= high.x || low.y >= high.y; }
    /// As a share of the view.
    float area() const { return empty() ? 0 : (high.x - low.x) * (high.y - low.y) / 4; }
    /// How likely it is to be what the visitor looks at: 1 in the middle of the view, and a quarter at its edge.
    float focus() const { return 1 / (1 + 3 * glm::length(glm::min(glm::max(glm::vec2(0), low), high))); }
};

class PortalCuller {
public:
    /// A camera in a window's world sees the hall through that window.
    PortalCuller(const show::Show& show, const core::Camera& camera, float aspect);
    /// A culler for a camera behind a window or a mirror, which sees the hall through that box's plane z = 0.
    PortalCuller(const show::Show& show, const core::Camera& camera, float aspect, const core::Box& opening);

    /// A culler for another camera, such as a point of the lens, that looks through the same opening if there is one.
    /// The floor's reflection looks through the opening's mirror image.
    PortalCuller from(const show::Show& show, const core::Camera& camera, float aspect, bool belowFloor = false) const;

    /// A plane in world space. Only its positive side may be drawn, since the opening's own wall would be in the way.
    const std::optional<glm::vec4>& clipPlane() const { return clipPlane_; }
    bool sees(int room) const { return rects_.contains(room); }

    bool mayShow(const core::Aabb& inWorld) const;
    bool mayShow(const core::Box& box) const;
    bool mayShow(const core::SpotFrustum& frustum) const;
    /// A quick test: whether that room, or one next to it, is in sight.
    bool isNear(int room) const;
    /// The part of the view that can show that room.
    ScreenRect rectOf(int room) const;
    /// The part of the view that can show the rooms which the box is in.
    ScreenRect rectOf(const core::Aabb& inWorld) const;

private:
    void lookFrom(glm::vec3 origin, const ScreenRect& view);
    void lookThrough(const core::Box& opening, glm::vec3 eye);
    void see(int room, const ScreenRect& rect);
    int roomOf(glm::vec3 point) const;

    glm::mat4 clipFromWorld_;
    const show::Venue* venue_;
    std::optional<core::Box> opening_;
    std::optional<glm::vec4> clipPlane_;
    std::map<int, glm::mat4> clipByRoom_;
    std::map<int, ScreenRect> rects_;  // each cropped to the doorway
};

}  // namespace player
