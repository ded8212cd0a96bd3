// The hall, its furniture and the models, rasterised forward.
#pragma once

#include "player/frame/view.hpp"
#include "player/hall/mesh_store.hpp"
#include "player/lighting/light_cache.hpp"
#include "player/lighting/light_reach.hpp"

namespace player {

using PlacedMesh = std::pair<const show::Prop*, const show::Mesh*>;

class MeshPass {
public:
    struct Options {
        /// The museum's own building and furniture are drawn by mesh_cached.frag, with light caches.
        bool quick = false;
        bool grain = false;                 ///< the plaster's faint grain is worth a tap only in a hall that is kept
        bool relights = false;              ///< it repaints what is there, where the target's alpha allows
        std::optional<gl::Rect> scissor{};  ///< in the target
        std::optional<size_t> without{};    ///< a work that is left out
        bool floorReflected = false;        ///< the waxed floor's reflection is added afterwards
        /// It blends in what is partly transparent, after all that may lie behind that. Otherwise it draws what is
        /// opaque.
        bool blends = false;
    };

    MeshPass(const show::Show& show, const show::Hall& hall);

    bool empty() const { return hall_.props.empty(); }
    void draw(const SceneTarget& scene, const PortalCuller& culler, const LightList& lights, const Options& options);
    void castShadows(const View& view, const gl::Target& map, const core::SpotFrustum& frustum);
    /// The meshes of the building that are in sight and that `wanted` accepts, for a pass that is blended over them.
    std::vector<PlacedMesh> buildingInSight(
        const PortalCuller& culler, const std::function<bool(const show::Prop&, const show::Mesh&)>& wanted) const;
    MeshStore& store() { return store_; }
    const show::Hall& hall() const { return hall_; }
    LightReach& reach() { return reach_; }

private:
    /// One mesh of a prop, that is to be drawn.
    struct Item {
        const show::Prop* prop;
        const show::Mesh* mesh;
        core::Aabb aabb;
        gl::Rect scissor;
        std::optional<glm::vec4> clipPlane;
        const LightCache* cache = nullptr;
    };

    std::vector<Item> visibleItems(const View& view, const PortalCuller& culler, const LightList& lights,
                                   const Options& options) const;
    const LightCache* cacheFor(const Item& item, const View& view, const LightList& lights);
    static gl::State stateFor(const Item& item, const Options& options);
    void draw(const Item& item, const SceneTarget& scene, const LightList& lights, const Options& options);

    const show::Show& show_;
    const show::Hall& hall_;
    bool hasBlending_ = false;
    MeshStore store_;
    LightReach reach_{hall_};
    struct Cached {
        LightCache cache;
        uint64_t lastUsed = 0;
    };
    std::map<std::pair<const show::Prop*, int>, Cached> caches_;  // by prop and plane
    uint64_t draws_ = 0;
};

}  // namespace player
