#include "player/lighting/reflection/floor_reflection.hpp"

#include "player/lighting/reflection/scene_source.hpp"
#include "player/provider.hpp"

namespace player {
namespace {

constexpr float kWidening = 1.25F;  // of the view, for the blur and for the camera to turn in

std::vector<PlacedMesh> floorsIn(const FrameContext& context) {
    return context.meshes.buildingInSight(context.visible.culler,
                                          [](const show::Prop&, const show::Mesh& mesh) { return mesh.isWaxed(); });
}

/// The mirrored view is cropped to the rows that look up through those floors.
View viewFromBelow(const Frame& frame, const std::vector<PlacedMesh>& floors) {
    core::Camera camera = frame.camera.mirroredInFloor();
    camera.fov = 2 * glm::degrees(std::atan(kWidening * camera.slope()));
    camera.near = core::Camera().near;
    const float rows = frame.quality.detailedHall ? 200 : 100;
    View view{camera, glm::ivec2(std::clamp(rows * frame.aspect(), 1.F, 10 * rows), rows)};
    gl::Rect shown;
    for (const auto& [room, mesh] : floors)
        shown = shown.united(view.samplesIn(view.screenRectOf(mesh->aabb.transformed(room->worldFromModel))));
    view.samples = shown.grown(static_cast<int>(rows / 16)).intersection(view.samples);
    return view;
}

}  // namespace

bool FloorReflection::isIn(const Frame& frame, const show::Show& show) {
    return show.museumRooms() > 0 && frame.viewMode <= ViewMode::Boxes && frame.camera.eye.y > 0 &&
           frame.quality.floorReflection;
}

HistoryValidity FloorReflection::update(SceneLayers& layers, const FrameContext& context) {
    const Frame& frame = context.frame;
    const std::vector<PlacedMesh> floors = context.floorReflected ? floorsIn(context) : std::vector<PlacedMesh>();
    if (floors.empty()) {
        drawn_.reset();
        return HistoryValidity::Valid;
    }
    const View view = viewFromBelow(frame, floors);
    VisibleSet visible =
        context.visible.from(view.camera, context.visible.culler.from(show_, view.camera, view.aspect(), true));
    std::erase_if(visible.seen, [&](size_t index) {
        constexpr float kFewestRows = 6;  // a smaller work would be blurred away
        const core::Box& box = show_.exhibits[index].box;
        return screenCoverage(box, view.camera) * static_cast<float>(view.pixels.y) < kFewestRows ||
               view.scissorFor(view.screenRectOf(box)).empty();
    });

    if (!stillServes(frame.camera, view)) job_.invalidate();
    if (std::exchange(camera_, frame.camera) != frame.camera) ++moves_;
    const uint64_t drift = layers.works().stampOf(visible.seen).drift + context.lights.versionIn(std::nullopt) + moves_;
    if (context.scheduler.plan(job_, {layers.works().version(), drift}) == 0) return HistoryValidity::Valid;
    blur(layers.drawOnce(view, visible, context), floors[0].second->material.roughness);
    drawn_ = {view, frame.camera};
    return HistoryValidity::Relit;
}

bool FloorReflection::stillServes(const core::Camera& camera, const View& view) const {
    constexpr float kFarthest = 0.25F;  // metres
    constexpr float kWidest = 0.994F;   // the cosine of the turn that the widening allows
    return drawn_ && view.pixels == drawn_->view.pixels && drawn_->from.fov == camera.fov &&
           glm::distance(drawn_->from.eye, camera.eye) <= kFarthest &&
           glm::dot(drawn_->from.forward(), camera.forward()) >= kWidest;
}

void FloorReflection::blur(const SceneTarget& scene, float roughness) {
    const View& view = scene.view;
    for (gl::Target* target : {&light_, &halfBlurred_}) target->reserve(view.size(), false);
    gl::draw({light_, engineProgram("common/screen.vert", "reflection/floor_source.frag")}, sourceUniforms(scene));
    const auto along = [&](glm::vec2 axis, const gl::Texture& source, const gl::Target& into) {
        gl::draw({into, engineProgram("common/screen.vert", "reflection/floor_blur.frag")}, view.uniforms(),
                 view.rayUniforms(),
                 gl::Uniforms{{"uSource", source},
                              {"uWorldFromView", view.camera.worldFromView()},
                              {"uAxis", axis},
                              {"uTexelSize", source.texelSize()},
                              {"uAlpha", roughness * roughness}});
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

    MeshStore& store = context.meshes.store();
    for (const auto& [room, mesh] : floorsIn(context)) {
        const show::Material& material = mesh->material;
        std::vector<std::string> defined;
        if (context.frame.quality.detailedHall && material.normalMap) defined.emplace_back("HAS_uNormalMap");
        if (scene.isToneMapped()) defined.emplace_back("TONE_MAPPED");
        const float light = kDaylightOnFloor * show_.rooms[room->room].daylight * store.meanColourOf(material).g;
        gl::draw({.target = scene.target,
                  .program = engineProgram("reflection/floor.vert", "reflection/floor.frag", defined),
                  .state = {.depth = gl::Depth::Test,
                            .cull = gl::Cull::Back,
                            .blend = scene.isToneMapped() ? gl::Blend::Screen : gl::Blend::Add,
                            .scissor = scene.view.scissorFor(context.visible.culler.rectOf(room->room))},
                  .mesh = &store.geometryOf(*mesh)},
                 gl::Uniforms{{"uClipFromWorld", scene.view.clipFromWorld()},
                              {"uWorldFromModel", glm::translate(kLift) * room->worldFromModel},
                              {"uReflectionFromWorld", reflectionFromWorld},
                              {"uEye", scene.view.camera.eye},
                              {"uRoughness", material.roughness},
                              {"uFloorLight", light},
                              {"uReflection", light_[0]},
                              {"uNormalMap", store.mapOf(material, show::Material::kNormal)}});
    }
}

}  // namespace player
