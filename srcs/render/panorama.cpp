#include "render/panorama.hpp"

namespace render {

gl::Texture drawPanorama(const scene::Gallery& gallery, glm::vec3 centre, MeshPass& meshes, const gl::Shapes& shapes) {
    // Yaw and pitch, in right angles, for OpenGL's order of faces as beyond_glass.glsl reads them.
    constexpr std::array<glm::vec2, 6> kFaces{{{-1, 0}, {1, 0}, {0, -1}, {0, 1}, {0, 0}, {2, 0}}};
    Frame frame{.size = glm::ivec2(256), .samples = 1};
    gl::Texture cube(
        {.size = frame.size, .format = gl::Format::Rgba16F, .sampling = {gl::Filter::Linear}, .cube = true});
    SceneBuffer buffer;
    buffer.resize(frame.size);
    for (int face = 0; face < std::ssize(kFaces); ++face) {
        const glm::vec2 angles = kFaces.at(face) * glm::radians(90.F);
        frame.camera = {.eye = centre, .yaw = angles.x, .pitch = angles.y, .fov = 90};
        buffer.drawn.clear();
        meshes.draw(Shot(frame, buffer, 0), scene::PortalCuller(gallery, frame.camera, 1), shapes);
        buffer.drawn.bind();
        cube.fillFaceFromTarget(face);
    }
    return cube;
}

}  // namespace render
