// What a camera may see: its view, narrowed by each doorway on the way to the further rooms.
#pragma once

#include "scene/geometry/spot_frustum.hpp"

namespace scene {

/// A part of the view, in coordinates from -1 to 1.
struct ScreenRect {
    glm::vec2 low{-1};
    glm::vec2 high{1};

    /// It holds all that shows of the box.
    static ScreenRect of(const Aabb& extent, const glm::mat4& clipFromHere);
    ScreenRect within(const ScreenRect& other) const { return {glm::max(low, other.low), glm::min(high, other.high)}; }
    bool empty() const { return low.x >= high.x || low.y >= high.y; }
};

class PortalCuller {
public:
    /// `beyond` is the window in whose world the camera is, if any.
    PortalCuller(const Gallery& gallery, const Camera& camera, float aspect, std::optional<size_t> beyond = {});
    /// For a camera behind a window or a mirror, which sees the hall through that box's plane z = 0.
    PortalCuller(const Gallery& gallery, const Camera& camera, float aspect, const Box& opening);

    /// In the world. Only what is on its positive side may be drawn, since the opening's own wall would be in the way.
    const std::optional<glm::vec4>& clipPlane() const { return clipPlane_; }
    bool sees(int room) const { return rects_.contains(room); }

    bool mayShow(const Aabb& inWorld) const;
    bool mayShow(const Box& box) const;
    bool mayShow(const SpotFrustum& frustum) const;
    /// A quick test: whether that room, or one next to it, is in sight.
    bool isNear(int room) const;
    /// The part of the view that can show that room.
    ScreenRect rectOf(int room) const;
    /// The part of the view that can show the rooms which the box is in.
    ScreenRect rectOf(const Aabb& inWorld) const;

private:
    void lookFrom(glm::vec3 origin, const ScreenRect& view);
    void lookThrough(const Box& opening, glm::vec3 eye);
    void see(int room, const ScreenRect& rect);
    int roomOf(glm::vec3 point) const;

    glm::mat4 clipFromWorld_;
    int lastRoom_;
    std::optional<glm::vec4> clipPlane_;
    std::map<int, glm::mat4> clipByRoom_;
    std::map<int, ScreenRect> rects_;  // each cropped to the doorway
};

}  // namespace scene
