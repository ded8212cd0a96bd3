// The works that have a part in a frame: seen in it, lighting it, or shading those that do. The rest cost nothing.
#pragma once

#include <functional>
#include <set>

#include "render/frame.hpp"
#include "scene/geometry/spot_frustum.hpp"
#include "scene/hall/hall.hpp"
#include "scene/hall/portal_culler.hpp"

namespace render {

/// The share of the view's height that a box takes up.
float screenCoverage(const scene::Box& box, const scene::Camera& camera, float most = 1);
inline bool fillsView(const scene::Box& box, const scene::Camera& camera) { return screenCoverage(box, camera) == 1; }

/// A work's spotlight.
struct VisibleLight {
    size_t exhibit;
    scene::SpotFrustum frustum;
    std::vector<size_t> neighbours;  ///< the other marched works in its cone
    std::vector<scene::Prop> lamp;
    double refreshInterval = 0;  ///< seconds by which its animated shadows may lag
};

struct VisibleSet {
    scene::PortalCuller culler;
    std::vector<size_t> seen;          ///< the nearest first
    std::vector<VisibleLight> lights;  ///< the nearest first
    std::pair<int, int> photoRooms;    ///< the first and the last of a photograph, all of whose works count as seen

    VisibleSet(const scene::Gallery& gallery, const Frame& frame);

    std::set<size_t> everyone() const;
    void keepOnly(const std::function<bool(size_t)>& kept);
};

}  // namespace render
