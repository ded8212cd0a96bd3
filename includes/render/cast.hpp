// The works that have a part in a frame: seen in it, lighting it, or shading those that do. The rest cost nothing.
#pragma once

#include <functional>
#include <set>

#include "render/frame.hpp"
#include "scene/geometry/spot_frustum.hpp"
#include "scene/hall/portal_culler.hpp"

namespace render {

struct Cast {
    struct Lamp {
        size_t exhibit;
        scene::SpotFrustum frustum;
        std::vector<size_t> neighbours;  ///< the other marched works in its beam
        double patience = 0;             ///< seconds by which its animated shadows may lag
    };

    scene::PortalCuller culler;
    std::vector<size_t> seen;  ///< the nearest first
    std::vector<Lamp> lamps;

    /// The share of the view's height that a box takes up.
    static float prominence(const scene::Box& box, const scene::Camera& camera, float most = 1);
    static bool looms(const scene::Box& box, const scene::Camera& camera) { return prominence(box, camera) == 1; }

    Cast(const scene::Gallery& gallery, const Frame& frame);

    std::set<size_t> everyone() const;
    void keepOnly(const std::function<bool(size_t)>& kept);
};

}  // namespace render
