#include "render/mesh_pass.hpp"

#include <algorithm>

#include "gl/state.hpp"
#include "render/surroundings.hpp"

namespace render {
namespace {

struct Map {
    scene::SharedImage scene::Surface::* image;
    const char* uniform;
    gl::Sampling sampling;
};

constexpr gl::Sampling kTiled{gl::Filter::Mipmap, gl::Wrap::Repeat};
constexpr std::array kMaps{Map{&scene::Surface::colourMap, "uColourMap", kTiled},
                           Map{&scene::Surface::emissionMap, "uEmissionMap", kTiled},
                           Map{&scene::Surface::lightMap, "uLightMap", {gl::Filter::Linear}}};

}  // namespace

void MeshPass::draw(const Shot& shot) {
    std::vector<std::pair<float, const scene::Prop*>> visible;
    for (const scene::Prop& prop : hall_.props) {
        if (!prop.model->extent.mayShow(shot.clipFromWorld * prop.worldFromModel)) continue;
        const scene::Extent extent = prop.extent();
        const float furthest =
            glm::distance(extent.centre(), shot.frame.camera.eye) + glm::distance(extent.centre(), extent.low);
        visible.emplace_back(furthest, &prop);
    }
    std::ranges::sort(visible);  // the nearest first, so that the depth test spares what they hide

    shot.buffer.drawn.bind();
    gl::apply({.depth = gl::Depth::TestAndWrite, .cull = gl::Cull::Back});
    for (const auto& [distance, prop] : visible) {
        for (const scene::Mesh& mesh : prop->model->meshes) draw(shot, *prop, mesh);
    }
}

void MeshPass::draw(const Shot& shot, const scene::Prop& prop, const scene::Mesh& mesh) {
    const scene::Surface& surface = mesh.surface;
    const glm::vec3 paint = surface.name == "plaster" ? gallery_.rooms[prop.room].colour : glm::vec3(1);
    const gl::Program& program = use(surface);
    shot.describeTo(program);
    describeSurroundings(program, gallery_, prop.room);
    program.set("uClipFromWorld", shot.clipFromWorld)
        .set("uWorldFromModel", prop.worldFromModel)
        .set("uEye", shot.frame.camera.eye)
        .set("uColour", surface.colour * paint);
    geometry_.try_emplace(&mesh, mesh).first->second.draw();
}

const gl::Program& MeshPass::use(const scene::Surface& surface) {
    std::vector<std::string> defined;
    for (const Map& map : kMaps) {
        if (surface.*map.image) defined.push_back(std::string("HAS_") + map.uniform);
    }
    const gl::Program& program = programs_.try_emplace(defined, "mesh.vert", "mesh.frag", defined).first->second.use();
    for (const Map& map : kMaps) {
        const base::Image* image = (surface.*map.image).get();
        if (image == nullptr) continue;
        const gl::TextureOptions options{.size = image->size, .sampling = map.sampling, .pixels = image->pixels.data()};
        program.set(map.uniform, textures_.try_emplace(image, options).first->second);
    }
    return program;
}

}  // namespace render
