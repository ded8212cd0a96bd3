#include "render/mesh_pass.hpp"

#include <algorithm>

#include "gl/state.hpp"
#include "render/surroundings.hpp"

namespace render {
namespace {

struct Map {
    scene::SharedImage scene::Material::* image;
    const char* uniform;
    gl::Sampling sampling;
};

constexpr gl::Sampling kTiled{gl::Filter::NearestMipmap, gl::Wrap::Repeat};
constexpr std::array kMaps{Map{&scene::Material::colourMap, "uColourMap", kTiled},
                           Map{&scene::Material::normalMap, "uNormalMap", kTiled},
                           Map{&scene::Material::emissionMap, "uEmissionMap", kTiled},
                           Map{&scene::Material::lightMap, "uLightMap", {gl::Filter::Linear}}};
constexpr float kRoughestGloss = 0.45F;

/// From beyond a window, the wall that it hangs on would be in the way.
glm::vec4 keptSide(const scene::Gallery& gallery, const Frame& frame) {
    if (!frame.beyond) return {0, 0, 0, 1};
    return glm::transpose(glm::inverse(gallery.exhibits[*frame.beyond].box.worldFromObject()))[2];
}

}  // namespace

void MeshPass::draw(const Shot& shot, const scene::PortalCuller& culler, const gl::Shapes& shapes) {
    std::vector<std::pair<float, const scene::Prop*>> visible;
    for (const scene::Prop& prop : hall_.props) {
        if (!culler.isNear(prop.room)) continue;
        const scene::Aabb extent = prop.aabb();
        const float furthest =
            glm::distance(extent.centre(), shot.camera.eye) + glm::distance(extent.centre(), extent.low);
        if (culler.mayShow(extent)) visible.emplace_back(furthest, &prop);
    }
    std::ranges::sort(visible);  // the nearest first, so that the depth test spares what they hide

    shot.buffer.surfaces.bind();
    for (const auto& [distance, prop] : visible) {
        const bool framed = prop->role == scene::Prop::Role::Building && !shot.isTile();  // by its doorways
        const gl::Region region = shot.regionOf(framed ? culler.rectOf(prop->room) : scene::ScreenRect());
        for (const scene::Mesh& mesh : prop->model->meshes) draw(shot, *prop, mesh, region);
    }
    if (shot.view <= View::Boxes || shot.view == View::Occlusion) drawShades(shot, culler, shapes);
}

void MeshPass::draw(const Shot& shot, const scene::Prop& prop, const scene::Mesh& mesh, const gl::Region& region) {
    const scene::Material& surface = mesh.material;
    const bool painted = surface.name == "plaster" && prop.role == scene::Prop::Role::Building;
    gl::apply({.depth = gl::Depth::TestAndWrite,
               .cull = surface.twoSided ? gl::Cull::None : gl::Cull::Back,
               .clipped = shot.frame.beyond.has_value(),
               .scissor = region});

    const gl::Program& program = use(surface);
    shot.describeTo(program);
    describeSurroundings(program, gallery_, prop.room);
    program.set("uWorldFromModel", prop.worldFromModel)
        .set("uKeptSide", keptSide(gallery_, shot.frame))
        .set("uEye", shot.camera.eye)
        .set("uColour", surface.colour * (painted ? gallery_.rooms[prop.room].colour : glm::vec3(1)))
        .set("uEmission", surface.emission)
        .set("uRoughness", surface.roughness)
        .set("uMetalness", surface.metalness);
    geometryOf(mesh).draw();
}

void MeshPass::drawShades(const Shot& shot, const scene::PortalCuller& culler, const gl::Shapes& shapes) const {
    shot.buffer.drawn.bind();
    gl::apply({.depth = gl::Depth::Test, .cull = gl::Cull::Back, .blend = gl::Blend::Multiply});
    for (const scene::ContactShadow& shade : hall_.contactShadows) {
        if ((shade.darkness < 0 && shot.view == View::Occlusion) || !culler.mayShow(shade.quad.aabb())) continue;
        shadeProgram_.use()
            .set("uClipFromQuad", shot.clipFromWorld * shade.quad.worldFromQuad)
            .set("uHalfSize", shade.halfSize)
            .set("uReach", shade.reach)
            .set("uDarkness", shade.darkness);
        shapes.quad();
    }
}

void MeshPass::castShadows(const Lens& lens, const scene::Aabb& frustum) {
    lens.describeTo(shadowProgram_.use());
    for (const scene::Prop& prop : hall_.props) {
        if (!prop.aabb().overlaps(frustum)) continue;
        // A wall that faces the light shades only what the back of another wall shades too.
        const bool backsOnly = prop.role == scene::Prop::Role::Building && !gallery_.ownHall;
        gl::apply({.depth = gl::Depth::TestAndWrite, .cull = backsOnly ? gl::Cull::Front : gl::Cull::None});
        shadowProgram_.set("uWorldFromModel", prop.worldFromModel);
        for (const scene::Mesh& mesh : prop.model->meshes) geometryOf(mesh).draw();
    }
}

const gl::Program& MeshPass::use(const scene::Material& surface) {
    std::vector<std::string> defined;
    if (surface.twoSided) defined.emplace_back("TWO_SIDED");
    if (surface.roughness <= kRoughestGloss || surface.metalness > 0) defined.emplace_back("GLOSSY");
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
