// The works that have a part in a frame: seen in it or its reflections, lighting it, or shading those that do.
// The rest cost nothing.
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
    std::vector<size_t> seen;  ///< the nearest first
    /// Those, and the works that may show in a reflection or glow on what is seen, in the same order.
    std::vector<size_t> nearby;
    std::vector<size_t> mirrors;       ///< the gallery's that are seen
    std::vector<VisibleLight> lights;  ///< the nearest first
    std::pair<int, int> photoRooms;    ///< the first and the last of a photograph, all of whose works count as seen
    std::optional<size_t> without;     ///< the work that a view from `from` leaves out

    VisibleSet(const scene::Gallery& gallery, const Frame& frame);

    /// What a reflection's camera sees of the nearby works.
    VisibleSet from(const scene::Camera& camera, const scene::PortalCuller& itsCuller,
                    std::optional<size_t> leftOut) const;
    std::set<size_t> everyone() const;
    void keepOnly(const std::function<bool(size_t)>& kept);

private:
    void findMirrors(const Frame& frame);
    void addLight(size_t index, const Frame& frame, const std::vector<size_t>& candidates,
                  const std::vector<scene::PortalCuller>& cullers);
    void sortByDistance(std::vector<size_t>& works, glm::vec3 eye) const;

    const scene::Gallery* gallery_;
};

}  // namespace render
