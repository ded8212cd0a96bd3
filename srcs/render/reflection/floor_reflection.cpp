#include "render/reflection/floor_reflection.hpp"

#include <algorithm>
#include <glm/gtx/transform.hpp>

#include "render/reflection/scene_source.hpp"

namespace render {
namespace {

constexpr float kWidening = 1.25F;  // of the view, for the blur and for the camera to turn in

struct BlurUniforms {
    gl::Sampler uSource;
    glm::mat4 uWorldFromView;
    glm::vec2 uAxis, uTexelSize;
    float uAlpha;
    GL_UNIFORMS(uSource, uWorldFromView, uAxis, uTexelSize, uAlpha)
};

struct OverlayUniforms {
    glm::mat4 uClipFromWorld, uWorldFromModel, uReflectionFromWorld;
    glm::vec3 uEye;
    float uRoughness, uFloorLight;
    gl::Sampler uReflection, uNormalMap;
    GL_UNIFORMS(uClipFromWorld, uWorldFromModel, uReflectionFromWorld, uEye, uRoughness, uFloorLight, uReflection,
                uNormalMap)
};

using Floor = std::pair<const scene::Prop*, const scene::Mesh*>;

std::vector<Floor> floorsIn(const FrameContext& context) {
    const scene::PortalCuller& culler = context.visible.culler;
    std::vector<Floor> floors;
    for (const scene::Prop& prop : context.meshes.hall().props) {
        if (prop.role != scene::Prop::Role::Building || !culler.sees(prop.room)) continue;
        for (const scene::Mesh& mesh : prop.model->meshes) {
            if (mesh.isWaxed() && culler.mayShow(mesh.aabb.transformed(prop.worldFromModel)))
                floors.emplace_back(&prop, &mesh);
        }
    }
    return floors;
}

/// It is cropped to the rows that look up through those floors.
View viewFromBelow(const Frame& frame, const std::vector<Floor>& floors) {
    scene::Camera camera = frame.camera.mirroredInFloor();
    camera.fov = 2 * glm::degrees(std::atan(kWidening * camera.slope()));
    camera.near = scene::Camera().near;
    const float rows = frame.hasDetailedHall() ? 200 : 100;
    View view{camera, glm::ivec2(std::clamp(rows * frame.aspect(), 1.F, 10 * rows), rows)};
    gl::Rect shown;
    for (const auto& [room, mesh] : floors)
        shown = shown.united(view.samplesIn(view.screenRectOf(mesh->aabb.transformed(room->worldFromModel))));
    view.samples = shown.grown(static_cast<int>(rows / 16)).intersection(view.samples);
    return view;
}

/// From beyond a window, it looks through the mirror image of the opening.
scene::PortalCuller cullerFromBelow(const scene::Gallery& gallery, const View& view, std::optional<size_t> beyond) {
    if (!beyond) return {gallery, view.camera, view.aspect()};
    scene::Box opening = gallery.exhibits[*beyond].box;
    opening.centre.y = -opening.centre.y;
    return {gallery, view.camera, view.aspect(), opening};
}

}  // namespace

bool FloorReflection::isIn(const Frame& frame, const scene::Gallery& gallery) {
    return gallery.hasHall() && !gallery.ownHall && frame.viewMode <= ViewMode::Boxes && frame.camera.eye.y > 0 &&
           (frame.isStill() || frame.quality.floorReflection);
}

Change FloorReflection::update(SceneLayers& layers, const FrameContext& context) {
    const Frame& frame = context.frame;
    const std::vector<Floor> floors = context.floorReflected ? floorsIn(context) : std::vector<Floor>();
    if (floors.empty()) {
        forget();
        return Change::None;
    }
    const View view = viewFromBelow(frame, floors);
    VisibleSet visible = context.visible.from(view.camera, cullerFromBelow(gallery_, view, frame.beyond), frame.beyond);
    std::erase_if(visible.seen, [&](size_t index) {
        constexpr float kFewestRows = 6;  // a smaller work would be blurred away
        const scene::Box& box = gallery_.exhibits[index].box;
        return screenCoverage(box, view.camera) * static_cast<float>(view.pixels.y) < kFewestRows ||
               view.scissorFor(view.screenRectOf(box)).empty();
    });

    const uint64_t version = layers.works().versionOf(visible.seen) + context.lights.versionIn(std::nullopt);
    if (drawn_) ++drawn_->age;
    if (!isDue(frame, view, version)) return Change::None;
    blur(layers.drawOnce(view, visible, context), floors[0].second->material.roughness);
    drawn_ = {view, frame.camera, frame.isStill() ? 0 : version};
    return Change::Slight;
}

bool FloorReflection::isDue(const Frame& frame, const View& view, uint64_t version) const {
    constexpr int kOldest = 4;          // frames
    constexpr float kFarthest = 0.25F;  // metres
    constexpr float kWidest = 0.994F;   // the cosine of the turn that the widening allows
    if (!drawn_ || frame.isStill() || view.pixels != drawn_->view.pixels) return true;
    const scene::Camera& from = drawn_->from;
    if (from == frame.camera && version == drawn_->version) return false;
    return frame.quality.detailedHall || drawn_->age >= kOldest || from.fov != frame.camera.fov ||
           glm::distance(from.eye, frame.camera.eye) > kFarthest ||
           glm::dot(from.forward(), frame.camera.forward()) < kWidest;
}

void FloorReflection::blur(const SceneTarget& scene, float roughness) {
    const View& view = scene.view;
    for (gl::Target* target : {&light_, &halfBlurred_}) target->reserve(view.size(), false);
    gl::draw({light_, gl::engineProgram("common/screen.vert", "reflection/floor_source.frag")}, scene,
             SceneSourceUniforms::of(scene));
    const auto along = [&](glm::vec2 axis, const gl::Texture& source, const gl::Target& into) {
        gl::draw({into, gl::engineProgram("common/screen.vert", "reflection/floor_blur.frag")}, view.uniforms(),
                 BlurUniforms{source, view.camera.worldFromView(), axis, source.texelSize(), roughness * roughness});
    };
    along({1, 0}, light_[0], halfBlurred_);
    along({0, 1}, halfBlurred_[0], light_);
}

void FloorReflection::overlay(const SceneTarget& scene, const FrameContext& context) const {
    if (!drawn_) return;
    constexpr float kDaylightOnFloor = 0.5F;
    constexpr glm::vec3 kLift{0, 0.002F, 0};  // so that it passes the depth test against the floor itself
    const glm::vec3 half(glm::vec2(light_.size()) * light_[0].texelSize() / 2.F, 1);
    const glm::mat4 reflectionFromWorld = glm::translate(half) * glm::scale(half) * drawn_->view.clipFromWorld();
    std::vector<std::string> defined;
    if (context.frame.hasDetailedHall()) defined.emplace_back("HAS_uNormalMap");
    if (scene.displayColours) defined.emplace_back("DISPLAY_COLOURS");
    MeshStore& store = context.meshes.store();
    for (const auto& [room, mesh] : floorsIn(context)) {
        const scene::Material& material = mesh->material;
        const float light = kDaylightOnFloor * gallery_.rooms[room->room].daylight * store.meanOf(material.colourMap).g;
        gl::draw({.target = scene.target,
                  .program = gl::engineProgram("reflection/floor.vert", "reflection/floor.frag", defined),
                  .state = {.depth = gl::Depth::Test,
                            .cull = gl::Cull::Back,
                            .blend = scene.displayColours ? gl::Blend::Screen : gl::Blend::Add,
                            .scissor = scene.view.scissorFor(context.visible.culler.rectOf(room->room))},
                  .mesh = &store.geometryOf(*mesh)},
                 OverlayUniforms{scene.view.clipFromWorld(), glm::translate(kLift) * room->worldFromModel,
                                 reflectionFromWorld, scene.view.camera.eye, material.roughness, light, light_[0],
                                 store.surfaceMap(material.normalMap)});
    }
}

}  // namespace render
