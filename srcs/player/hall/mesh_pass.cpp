#include "player/hall/mesh_pass.hpp"

#include "gl/caps.hpp"
#include "player/lighting/contact_shadows.hpp"
#include "player/lighting/gobo.hpp"
#include "player/lighting/reflection/reflection_probe.hpp"
#include "player/provider.hpp"

namespace player {
namespace {

using Role = show::Prop::Role;
using Alpha = show::Material::Alpha;
using Map = show::Material::Map;

gl::SetUniforms placement(const glm::mat4& clipFromWorld, const show::Prop& prop, glm::vec3 scale = glm::vec3(1)) {
    return gl::setting(
        {{"uClipFromWorld", clipFromWorld}, {"uWorldFromModel", glm::scale(prop.worldFromModel, scale)}});
}

struct MaterialUniforms {
    glm::vec3 uEye, uColour, uEmission;
    float uRoughness, uMetalness, uMirrorsRoom;
    glm::vec4 uOccluder, uClipPlane;
    gl::Sampler uColourMap, uEmissionMap, uLightMap;
    GL_UNIFORMS(uEye, uColour, uEmission, uRoughness, uMetalness, uMirrorsRoom, uOccluder, uClipPlane, uColourMap,
                uEmissionMap, uLightMap)
};

/// Adds the macro that a gobo calls for, and returns what sets its uniforms.
gl::SetUniforms withGobo(const Gobo* gobo, std::vector<std::string>& defined) {
    if (gobo != nullptr) defined.emplace_back("GOBO");
    return [gobo](const gl::Program& program) {
        if (gobo != nullptr) program.set(gobo->uniforms());
    };
}

bool isCloseToAny(const core::Aabb& region, const LightList& lights) {
    return std::ranges::any_of(lights.emissiveLights, [&](const auto& light) { return light.isCloseTo(region); });
}

/// The uniforms of coverage.glsl. A fragment is drawn if its alpha is in the range. What a blending material has of all
/// but opaque is drawn with the opaque things, so that it needs no sorting.
gl::SetUniforms coverage(const show::Material& material, bool blends) {
    return [&material, blends](const gl::Program& program) {
        constexpr float kAllButOpaque = 0.98F;
        std::array<glm::vec4, 2 * show::Material::kMaps> mappings{};
        for (size_t i = 0; i < material.mappings.size(); ++i)
            std::ranges::copy(material.mappings.at(i).packed(), &mappings.at(2 * i));
        const glm::vec2 range = blends ? glm::vec2(1e-3F, kAllButOpaque)
                                       : glm::vec2(material.alpha == Alpha::Mask ? material.cutoff : kAllButOpaque, 2);
        if (material.hasOwnMappings()) program.set(gl::Uniforms{{"uMappings", std::span<const glm::vec4>(mappings)}});
        if (material.alpha != Alpha::Opaque)
            program.set(gl::Uniforms{{"uOpacity", material.opacity}, {"uAlphaRange", range}});
    };
}

/// The macros of mesh.frag that the material calls for.
std::vector<std::string> featuresOf(const show::Material& material) {
    constexpr float kRoughestGloss = 0.45F;
    std::vector<std::string> defined;
    if (material.twoSided) defined.emplace_back("TWO_SIDED");
    if (material.roughness <= kRoughestGloss || material.roughnessMap || material.metalness > 0)
        defined.emplace_back("GLOSSY");
    if (material.colourMap) defined.emplace_back("HAS_uColourMap");
    if (material.normalMap) defined.emplace_back("HAS_uNormalMap");
    if (material.emissionMap) defined.emplace_back("HAS_uEmissionMap");
    if (material.roughnessMap) defined.emplace_back("HAS_uRoughnessMap");
    if (material.lightMap) defined.emplace_back("HAS_uLightMap");
    if (material.hasOwnMappings()) defined.emplace_back("MAPPED");
    if (material.alpha != Alpha::Opaque) defined.emplace_back("HAS_ALPHA");
    return defined;
}

}  // namespace

MeshPass::MeshPass(const show::Show& show, const show::Hall& hall) : show_(show), hall_(hall) {
    for (const show::Prop& prop : hall.props) {
        for (const show::Mesh& mesh : prop.model->meshes)
            hasBlending_ = hasBlending_ || mesh.material.alpha == Alpha::Blend;
    }
}

void MeshPass::draw(const SceneTarget& scene, const PortalCuller& culler, const LightList& lights,
                    const Options& options) {
    if (options.blends && !hasBlending_) return;
    std::vector<Item> items = visibleItems(scene.view, culler, lights, options);
    if (options.blends) {
        std::erase_if(items, [](const Item& item) { return item.mesh->material.alpha != Alpha::Blend; });
        std::ranges::reverse(items);
    }
    if (options.quick) {
        constexpr size_t kMostKept = 90;  // all that the rooms in sight can have
        ++draws_;
        while (caches_.size() > kMostKept)
            caches_.erase(
                std::ranges::min_element(caches_, {}, [](const auto& entry) { return entry.second.lastUsed; }));
        for (Item& item : items) item.cache = cacheFor(item, scene.view, lights);
    }
    for (const Item& item : items) draw(item, scene, lights, options);
}

/// The nearest first, so that the depth test spares what they hide.
std::vector<MeshPass::Item> MeshPass::visibleItems(const View& view, const PortalCuller& culler,
                                                   const LightList& lights, const Options& options) const {
    const gl::Rect wanted = options.scissor.value_or(gl::Rect{{}, view.size()});
    const bool cropped = wanted.size() != view.pixels;
    std::vector<Item> items;
    const auto add = [&](const show::Prop& prop) {
        if (!culler.isNear(prop.room) || !culler.mayShow(prop.aabb())) return;
        if (prop.exhibit && prop.exhibit == options.without) return;
        const ScreenRect doorway = prop.isBuilding() ? culler.rectOf(prop.room) : ScreenRect();
        const gl::Rect scissor = view.scissorFor(doorway).intersection(wanted);
        for (const show::Mesh& mesh : prop.model->meshes) {
            const core::Aabb aabb = mesh.aabb.transformed(prop.worldFromModel);
            if (scissor.empty() || !culler.mayShow(aabb)) continue;
            if (cropped && view.scissorFor(view.screenRectOf(aabb)).intersection(scissor).empty()) continue;
            items.push_back({&prop, &mesh, aabb, scissor, culler.clipPlane()});
        }
    };
    std::ranges::for_each(hall_.props, add);
    for (const Light& light : lights.lights) std::ranges::for_each(light.lamp, add);
    std::ranges::sort(items, {}, [&](const Item& item) {
        const glm::vec3 centre = item.aabb.centre();
        return std::tuple(glm::distance(centre, view.camera.roundedEye()) + glm::distance(centre, item.aabb.low),
                          item.prop, item.mesh);
    });
    return items;
}

std::vector<PlacedMesh> MeshPass::buildingInSight(
    const PortalCuller& culler, const std::function<bool(const show::Prop&, const show::Mesh&)>& wanted) const {
    std::vector<PlacedMesh> meshes;
    for (const show::Prop& prop : hall_.props) {
        if (!prop.isBuilding() || !culler.sees(prop.room)) continue;
        for (const show::Mesh& mesh : prop.model->meshes) {
            if (wanted(prop, mesh) && culler.mayShow(mesh.aabb.transformed(prop.worldFromModel)))
                meshes.emplace_back(&prop, &mesh);
        }
    }
    return meshes;
}

/// A plinth has a light cache only while it covers more pixels than the cache has texels.
const LightCache* MeshPass::cacheFor(const Item& item, const View& view, const LightList& lights) {
    const show::Prop& prop = *item.prop;
    const std::optional<int> plane = item.mesh->plane;
    const glm::ivec2 size = item.mesh->lightCacheSize;
    if (!plane && (size.x == 0 || view.scissorFor(view.screenRectOf(item.aabb)).area() < size.x * size.y))
        return nullptr;
    std::vector<const show::Mesh*> meshes;
    core::Aabb bounds;
    for (const show::Mesh& mesh : prop.model->meshes) {
        if (mesh.plane != plane) continue;
        meshes.push_back(&mesh);
        for (const glm::vec3 corner : mesh.aabb.corners()) bounds.include(prop.worldFromModel * glm::vec4(corner, 1));
    }

    Cached& cached =
        caches_.try_emplace({&prop, plane.value_or(0)}, Cached{plane ? LightCache(bounds) : LightCache(bounds, size)})
            .first->second;
    cached.lastUsed = draws_;
    LightCache& cache = cached.cache;
    cache.update(lights, [&](const gl::Target& target, const gl::Rect& rect, const core::Aabb& region,
                             const LightRefs& some) {
        std::vector<std::string> defined;
        const gl::SetUniforms gobo = withGobo(lights.goboIn(prop.room), defined);
        const gl::Program& program = engineProgram("hall/mesh.vert", "lighting/light_cache.frag", defined);
        for (const show::Mesh* mesh : meshes) {
            gl::draw(
                {.target = target, .program = program, .state = {.scissor = rect}, .mesh = &store_.geometryOf(*mesh)},
                placement(cache.clipFromWorld(), prop),
                gl::Uniforms{{"uLightMap", store_.lightMap(mesh->material.lightMap)}, {"uUnwrapped", !plane}},
                lights.uniformsFor(some), EmissiveLightUniforms::within(lights.emissiveLights, region),
                AmbientModel::of(show_, prop.room), gobo,
                plane ? ContactShadowUniforms::within(hall_, region, region.centre()) : ContactShadowUniforms());
        }
    });
    return &cache;
}

gl::State MeshPass::stateFor(const Item& item, const Options& options) {
    return {.depth = options.relights || options.blends ? gl::Depth::Test : gl::Depth::TestAndWrite,
            .cull = item.mesh->material.twoSided && !(options.blends && item.mesh->material.hidesBackFaces)
                        ? gl::Cull::None
                        : gl::Cull::Back,
            .blend = options.blends     ? gl::Blend::Over
                     : options.relights ? gl::Blend::WhereOpaque
                                        : gl::Blend::Replace,
            .clipped = item.clipPlane.has_value(),
            .scissor = item.scissor};
}

void MeshPass::draw(const Item& item, const SceneTarget& scene, const LightList& lights, const Options& options) {
    const show::Prop& prop = *item.prop;
    const show::Material& material = item.mesh->material;
    const View& view = scene.view;
    const auto [colour, emission] = prop.coloursOf(*item.mesh, show_);
    MaterialUniforms surface{view.camera.eye,
                             colour,
                             emission,
                             material.roughness,
                             material.metalness,
                             options.floorReflected && item.mesh->isWaxed() ? 0.F : 1.F,
                             prop.occluder,
                             item.clipPlane.value_or(glm::vec4(0, 0, 0, 1)),
                             store_.mapOf(material, Map::kColour),
                             store_.mapOf(material, Map::kEmission),
                             store_.lightMap(material.lightMap)};
    const gl::State state = stateFor(item, options);
    std::vector<std::string> defined = featuresOf(material);
    if (state.clipped && !gl::caps().clipDistances) defined.emplace_back("DISCARDS_CLIPPED");
    const bool quick = options.quick && prop.isMuseums() && material.roughness > 0;
    const bool dark = std::max({material.colour.r, material.colour.g, material.colour.b}) < 0.1F;
    const bool gouraud = quick && !dark && material.metalness > 0 && !material.lightMap;
    // Without a highlight, a spotlight adds next to nothing to dark bronze and leather.
    const bool lit = item.cache == nullptr && !(quick && dark);
    const LightRefs reaching = lit ? reach_.reaching(prop, *item.mesh, lights) : LightRefs();
    const auto emissive =
        lit ? EmissiveLightUniforms::within(lights.emissiveLights, item.aabb) : EmissiveLightUniforms();
    const gl::SetUniforms gobo = withGobo(lit ? lights.goboIn(prop.room) : nullptr, defined);
    const auto drawWith = [&](const char* vertex, const char* fragment, const auto&... more) {
        if (!reaching.empty() && !gouraud) defined.emplace_back("SPOTLIT");
        gl::draw({.target = scene.target,
                  .program = engineProgram(vertex, fragment, defined),
                  .state = state,
                  .mesh = &store_.geometryOf(*item.mesh)},
                 placement(view.clipFromWorld(), prop), surface, AmbientModel::of(show_, prop.room, prop.daylight),
                 lights.uniformsFor(reaching), emissive, gobo, more...);
    };

    if (quick) {
        if (gouraud) defined.emplace_back("GOURAUD");
        if (emissive.uEmissiveLightCount > 0 && !gouraud && isCloseToAny(item.aabb, lights))
            defined.emplace_back("EMISSIVE_LIGHTS");

        if (material.name == "plaster" && prop.role == Role::Room && !options.grain) {
            surface.uColour *= store_.meanColourOf(material);
            std::erase(defined, "HAS_uColourMap");
        }
        if (item.cache != nullptr) defined.emplace_back("CACHED");
        std::erase(defined, "HAS_uNormalMap");
        drawWith("hall/mesh_cached.vert", "hall/mesh_cached.frag", [&](const gl::Program& program) {
            program.set({{"uToneMapped", scene.isToneMapped()}});
            if (item.cache != nullptr) item.cache->setUniforms(program);
        });
        return;
    }
    if (emissive.uEmissiveLightCount > 0) defined.emplace_back("EMISSIVE_LIGHTS");
    const bool takesContact = prop.role == Role::OwnHall || (prop.role == Role::Room && item.mesh->plane);
    if (takesContact) defined.emplace_back("CONTACT_SHADOWS");
    if (view.mode > ViewMode::Boxes) defined.emplace_back("VIEW_MODES");
    const ReflectionProbe* probe = lights.probeOf(prop.exhibit);
    if (probe != nullptr) defined.emplace_back("PROBED");
    const auto setProbe = [&](const gl::Program& program) {
        if (probe != nullptr) program.set(probe->uniforms());
    };
    drawWith("hall/mesh.vert", "hall/mesh.frag", scene, view.modeUniforms(), setProbe,
             coverage(material, options.blends),
             gl::Uniforms{{"uNormalMap", store_.mapOf(material, Map::kNormal)},
                          {"uRoughnessMap", store_.mapOf(material, Map::kRoughness)},
                          {"uMipBias", view.mipBias}},
             takesContact ? ContactShadowUniforms::within(hall_, item.aabb, view.camera.eye) : ContactShadowUniforms());
}

void MeshPass::castShadows(const View& view, const gl::Target& map, const core::SpotFrustum& frustum) {
    const core::Aabb reach = frustum.aabb();
    for (const show::Prop& prop : hall_.props) {
        if (prop.shadowScale == glm::vec3(0) || !prop.aabb().overlaps(reach)) continue;
        // A wall that faces the light shades only what the back of another wall shades too.
        const bool backsOnly = prop.role == Role::Room;
        const gl::State state{.depth = gl::Depth::TestAndWrite, .cull = backsOnly ? gl::Cull::Front : gl::Cull::None};
        for (const show::Mesh& mesh : prop.model->meshes) {
            if (!mesh.aabb.transformed(prop.worldFromModel).overlaps(reach)) continue;
            const show::Material& material = mesh.material;
            const bool cutOut = material.alpha != Alpha::Opaque;
            const gl::Program& program = engineProgram("hall/mesh.vert", "hall/mesh_shadow.frag",
                                                       cutOut ? featuresOf(material) : std::vector<std::string>());
            gl::draw({.target = map, .program = program, .state = state, .mesh = &store_.geometryOf(mesh)},
                     placement(view.clipFromWorld(), prop, prop.shadowScale), [&](const gl::Program& inUse) {
                         if (cutOut)
                             gl::setAll(inUse, coverage(material, false),
                                        gl::Uniforms{{"uColourMap", store_.mapOf(material, Map::kColour)},
                                                     {"uDithers", material.alpha == Alpha::Blend}});
                     });
        }
    }
}

}  // namespace player
