// Texture-space shading: the diffuse light on a floor, a wall or a plinth, redrawn only where a light has changed.
// A pixel of it then costs one tap, however many lights and contact shadows fall there.
#pragma once

#include "gl/program.hpp"
#include "gl/target.hpp"
#include "player/lighting/light_changes.hpp"

namespace player {

class LightCache {
public:
    /// Draws the meshes into `rect` of the target, with those lights.
    using Draw =
        std::function<void(const gl::Target&, const gl::Rect& rect, const core::Aabb& region, const LightRefs&)>;

    /// `plane` is flat along one of the world's axes.
    explicit LightCache(const core::Aabb& plane);
    /// For a mesh that has its own layout, in which any change is drawn all over.
    LightCache(const core::Aabb& bounds, glm::ivec2 size) : bounds_(bounds), size_(size) {}

    void update(const LightList& list, const Draw& draw);
    /// Sets the uniforms of hall/mesh_cached.vert and .frag.
    void setUniforms(const gl::Program& program) const {
        program.set(gl::Uniforms{{"uCacheFromWorld", clipFromWorld_}, {"uLightCache", target_[0]}});
    }
    const glm::mat4& clipFromWorld() const { return clipFromWorld_; }

private:
    gl::Rect texelsOf(const core::Aabb& region) const;
    core::Aabb regionOf(const gl::Rect& texels) const;

    core::Aabb bounds_;
    std::optional<glm::ivec2> axes_;  // of a plane
    glm::ivec2 size_;
    glm::mat4 clipFromWorld_{0};
    gl::Target target_{{{gl::Format::Rgba8, {gl::Filter::Linear}}}};
    LightChanges drawn_;
};

}  // namespace player
