// Distance fields exist only in GLSL. So the GPU samples one on a grid round the visitor, the samples are read back
// without waiting, and collision interpolates among the latest that have arrived.
#pragma once

#include "gl/query.hpp"
#include "player/works/work.hpp"

namespace player {

class DistanceGrid {
public:
    /// The grid's place, in the work's own space.
    struct Layout {
        glm::dvec3 origin{0};
        glm::vec3 spacing{0};
        Work::State shape{};
        bool perturbed = false;

        bool operator==(const Layout&) const = default;
    };

    /// Has `draw` fill a target of that size, unless that layout has arrived or another is on its way.
    void request(const Layout& layout, glm::ivec2 size, bool wait, const std::function<void(const gl::Target&)>& draw);
    /// Takes what was requested, if it has arrived.
    void poll();

    bool empty() const { return values_.empty(); }
    const Layout& layout() const { return layout_; }
    /// The texels, the bottom row first. A NaN counts as far from any surface.
    float operator[](size_t index) const { return values_[index]; }

private:
    void collect();

    gl::Target target_{{{gl::Format::Rgba32F}}};
    std::optional<std::pair<Layout, gl::Readback>> requested_;
    Layout layout_;
    std::vector<float> values_;
};

/// Trilinear interpolation of `valueAt(corner)` over the cell that holds the point, in a lattice of `count` corners.
float trilinear(glm::vec3 point, glm::ivec3 count, const std::function<float(glm::ivec3)>& valueAt);

}  // namespace player
