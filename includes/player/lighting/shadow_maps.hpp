// The spotlights' shadow maps, in one atlas. Each light has two: its own work's shadow, and everything else's. They
// are apart so that an animated work does not redraw its room. Each is drawn only when it has changed.
#pragma once

#include "player/frame/profiler.hpp"
#include "player/hall/mesh_pass.hpp"
#include "player/works/marched_work.hpp"
#include "player/works/works.hpp"

namespace player {

class ShadowMaps {
public:
    /// Brings the visible lights' maps up to date. The works must have followed the frame.
    LightList update(const FrameContext& context, Works& works, Profiler& profiler);
    /// A list of those lights, with no shadow maps.
    LightList unshadowed(std::vector<Light> lights);
    /// Compiles a work's shadow pass.
    static void warmUp(MarchedWork& work, const core::SpotFrustum& frustum);

private:
    struct Map {
        CacheJob job;
        uint64_t version = 0;
    };
    struct Entry {
        int slot = 0;
        uint64_t lastUsed = 0;
        glm::mat4 clipFromWorld{0};
        std::vector<size_t> neighbours{};
        Map own{CacheJob(kOwnShadowMap)};
        Map others{CacheJob(kOthersShadowMap)};
        uint64_t othersEdition = 0;  ///< as in Light
    };

    Entry& entryFor(const show::WorkId& work);
    void refresh(Entry& entry, const VisibleLight& light, Works& works, const FrameContext& context);
    void drawOwn(Work& work, const core::SpotFrustum& frustum, const gl::Rect& tile);
    void drawOthers(const VisibleLight& light, Works& works, MeshPass& meshes, const gl::Rect& tile);

    static gl::Target newMap() { return gl::Target({{gl::Format::Rgba16F, {gl::Filter::Linear}}}); }
    static gl::Target newDepthMap() {
        return gl::Target({{gl::Format::Rgba16F, {gl::Filter::Linear}}, {gl::Format::Depth}});
    }

    std::map<show::WorkId, Entry> entries_;
    uint64_t frames_ = 0;
    uint64_t versions_ = 0;

    gl::Target atlas_ = newMap();
    gl::Target animated_ = newDepthMap();
    gl::Target still_ = newDepthMap();
    gl::Target supersampled_ = newDepthMap();
    gl::Target softened_ = newMap();
};

}  // namespace player
