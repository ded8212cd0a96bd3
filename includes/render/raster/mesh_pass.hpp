// The hall, its furniture and the models, rasterised forward.
#pragma once

#include "render/lighting/light_cache.hpp"
#include "render/lighting/light_reach.hpp"
#include "render/raster/mesh_store.hpp"
#include "render/view.hpp"
#include "scene/hall/hall.hpp"

namespace render {

class MeshPass {
public:
    struct Options {
        /// The museum's own building and furniture are drawn by quick_mesh.frag, with light caches.
        bool quick = false;
        float mipBias = 0;
        std::optional<gl::Rect> scissor{};  ///< in the target
        std::optional<size_t> without{};    ///< a work that is left out
        bool floorReflected = false;        ///< the waxed floor's reflection is added afterwards
    };

    MeshPass(const scene::Gallery& gallery, const scene::Hall& hall) : gallery_(gallery), hall_(hall) {}

    bool empty() const { return hall_.props.empty(); }
    void draw(const SceneTarget& scene, const scene::PortalCuller& culler, const LightList& lights,
              const Options& options);
    void castShadows(const View& view, const gl::Target& map, const scene::SpotFrustum& frustum);
    MeshStore& store() { return store_; }
    const scene::Hall& hall() const { return hall_; }
    LightReach& reach() { return reach_; }
    /// When the hall has been replaced.
    void forget();

private:
    /// One mesh of a prop, that is to be drawn.
    struct Item {
        const scene::Prop* prop;
        const scene::Mesh* mesh;
        scene::Aabb aabb;
        gl::Rect scissor;
        std::optional<glm::vec4> clipPlane;
        const LightCache* cache = nullptr;
    };

    std::vector<Item> visibleItems(const View& view, const scene::PortalCuller& culler, const LightList& lights,
                                   const Options& options) const;
    const LightCache& cacheFor(const Item& item, const LightList& lights);
    void draw(const Item& item, const SceneTarget& scene, const LightList& lights, const Options& options);

    const scene::Gallery& gallery_;
    const scene::Hall& hall_;
    MeshStore store_;
    LightReach reach_{hall_};
    struct Cached {
        LightCache cache;
        uint64_t lastUsed = 0;
    };
    std::map<std::pair<int, int>, Cached> caches_;  // by room and plane
    uint64_t draws_ = 0;
};

}  // namespace render
