// The shadows in one work's spotlight: the work's own, and everything else's. Each is drawn only when it has changed.
#pragma once

#include "render/cast.hpp"
#include "render/mesh_pass.hpp"
#include "render/work.hpp"

namespace render {

class Shadows {
public:
    /// What the shadows of all works are drawn with.
    struct Tools {
        std::vector<Work>& works;
        MeshPass& meshes;
        const gl::Shapes& shapes;
        gl::Program shrink{"screen.vert", "shrink.frag"};
        gl::Program blur{"screen.vert", "blur.frag"};
        gl::Target halfBlurred{{{gl::Format::Rgba16F, {gl::Filter::Linear}}}};
        gl::Target sharp{{{gl::Format::Rgba16F, {gl::Filter::Linear}}, {gl::Format::Depth}}};
    };

    /// `time` is the frame's.
    void update(const Cast::Lamp& lamp, double time, Tools& tools);
    /// What the last update did.
    Change change() const { return change_; }
    /// Counts the times that the others' shadows have been drawn.
    int othersVersion() const { return othersVersion_; }
    /// Sets the uniforms of shaders/engine/spot.glsl, and the work's own shadow.
    void describeTo(const gl::Program& program) const;

private:
    /// As they were when their map was drawn.
    struct Casters {
        std::map<size_t, Work::State> shapes;
        double age = 0;  ///< seconds
    };

    void drawOwn(const Cast::Lamp& lamp, Tools& tools);
    void drawOthers(const Cast::Lamp& lamp, Tools& tools);

    gl::Target own_{{{gl::Format::Rgba16F, {gl::Filter::Linear}}}};
    gl::Target others_{{{gl::Format::Rgba16F, {gl::Filter::Linear}}}};
    glm::mat4 spotFromWorld_{0};
    Casters ownCaster_;
    Casters otherCasters_;
    double lastTime_ = 0;
    Change change_ = Change::None;
    int othersVersion_ = 0;
};

}  // namespace render
