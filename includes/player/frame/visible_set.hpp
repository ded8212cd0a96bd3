// The works that have a part in a frame: seen in it or its reflections, lighting it, or shading those that do.
// The rest cost nothing.
#pragma once

#include "player/frame/frame.hpp"
#include "player/frame/portal_culler.hpp"

namespace player {

/// The share of the view's height that a box takes up.
float screenCoverage(const core::Box& box, const core::Camera& camera, float most = 1);
inline bool fillsView(const core::Box& box, const core::Camera& camera) { return screenCoverage(box, camera) == 1; }

/// A work's spotlight.
struct VisibleLight {
    size_t exhibit;
    core::SpotFrustum frustum;
    std::vector<size_t> neighbours;  ///< the other marched works in its cone
    std::vector<show::Prop> lamp;
    float prominence = 0;  ///< how plainly its shadows show
};

struct VisibleSet {
    /// A path tracer needs the whole of each room in sight, and of the rooms next to those.
    enum class Reach { View, WholeRooms };
    PortalCuller culler;
    std::vector<size_t> seen;  ///< the nearest first
    /// The seen works, and the works that may show in a reflection or glow on what is seen, in the same order.
    std::vector<size_t> nearby;
    std::vector<size_t> mirrors;       ///< the gallery's that are seen
    std::vector<VisibleLight> lights;  ///< the nearest first
    std::pair<int, int> rooms;         ///< the first and the last of those whole rooms
    std::optional<size_t> without;     ///< the work that a view from `from` leaves out

    VisibleSet(const show::Show& show, const Frame& frame, Reach reach = Reach::View);

    /// What a reflection's camera sees of the nearby works. It is in the hall, and never shows the entered window.
    VisibleSet from(const core::Camera& camera, const PortalCuller& itsCuller,
                    std::optional<size_t> leftOut = {}) const;
    std::set<size_t> everyone() const;
    void keepOnly(const std::function<bool(size_t)>& kept);

private:
    void findMirrors(const Frame& frame);
    void addLight(size_t index, const Frame& frame, const std::vector<size_t>& candidates,
                  const std::vector<PortalCuller>& cullers);
    void sortByDistance(std::vector<size_t>& works, glm::vec3 eye) const;

    const show::Show* show_;
    std::optional<size_t> entered_;
};

}  // namespace player
