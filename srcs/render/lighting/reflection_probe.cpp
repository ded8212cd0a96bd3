#include "render/lighting/reflection_probe.hpp"

#include "render/lighting/ambient_model.hpp"

namespace render {
namespace {

struct BackgroundUniforms {
    glm::mat4 uWorldFromView;
    GL_UNIFORMS(uWorldFromView)
};

}  // namespace

gl::Texture drawReflectionProbe(const scene::Gallery& gallery, const scene::Exhibit& work, MeshPass& meshes,
                                const gl::Texture& shadowAtlas) {
    // Yaw and pitch, in right angles, for OpenGL's order of faces as beyond_glass.glsl reads them.
    constexpr std::array<glm::vec2, 6> kFaces{{{-1, 0}, {1, 0}, {0, -1}, {0, 1}, {0, 0}, {2, 0}}};
    constexpr glm::ivec2 kSize{256};
    gl::Texture cube({.size = kSize, .format = gl::Format::Rgba16F, .sampling = {gl::Filter::Linear}, .cube = true});
    gl::Target face({{gl::Format::Rgba16F}, {gl::Format::Depth}});
    face.resize(kSize);
    for (int i = 0; i < std::ssize(kFaces); ++i) {
        const glm::vec2 angles = kFaces.at(i) * glm::radians(90.F);
        const View view{{.eye = work.box.centre, .yaw = angles.x, .pitch = angles.y, .fov = 90}, kSize};
        face.clear();
        if (meshes.empty()) {
            gl::draw({face, gl::engineProgram("common/screen.vert", "lighting/probe_background.frag")}, view.uniforms(),
                     AmbientModel::of(gallery, work.room), BackgroundUniforms{view.camera.worldFromView()});
        }
        meshes.draw({face, view}, scene::PortalCuller(gallery, view.camera, 1), {{}, shadowAtlas}, {});
        face.bind();
        cube.fillFaceFromTarget(i);
    }
    return cube;
}

}  // namespace render
