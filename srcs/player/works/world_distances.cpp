#include "player/works/world_distances.hpp"

namespace player {
namespace {

constexpr glm::vec3 kMetresApart{0.125F, 0.0625F, 0.125F};
constexpr glm::ivec3 kCount{23, 57, 23};
constexpr glm::vec3 kEyeCell{11, 42, 11};  // most of the lattice is below the eye, where the ground is

}  // namespace

/// The lattice is fixed in the world, so a point's answer does not depend on where the eye was.
void WorldDistances::measure(MarchedWork& work, const Pass& pass, glm::vec3 eye, bool wait) {
    const core::Box& box = work.exhibit().box;
    const glm::vec3 spacing = kMetresApart / box.scale;
    const glm::vec3 first = 2.F * glm::round(box.toObject(eye) / spacing / 2.F) - kEyeCell;
    const Work::State shape = work.stateSeenBy(pass);
    grid_.request({first, spacing, shape}, {kCount.y, kCount.x * kCount.z}, wait, [&](const gl::Target& into) {
        gl::draw({into, work.program(pass)}, work.uniforms(),
                 gl::Uniforms{{"uFirstCell", first}, {"uSpacing", spacing}, {"uSide", kCount.x}});
    });
}

SdfSample WorldDistances::at(const core::Box& box, glm::vec3 point) {
    grid_.poll();
    if (grid_.empty()) return {.pending = true};
    const glm::vec3 spacing = grid_.layout().spacing;
    const glm::vec3 cell = box.toObject(point) / spacing - glm::vec3(grid_.layout().origin);
    if (cell != glm::clamp(cell, glm::vec3(0), glm::vec3(kCount - 1))) return {.pending = true};

    glm::vec3 gradient(0, 1e-9F, 0);
    for (int axis = 0; axis < 3; ++axis) {
        const glm::vec3 aside = 0.25F * glm::mat3(1)[axis];
        gradient[axis] += (distanceAt(cell + aside) - distanceAt(cell - aside)) / spacing[axis];
    }
    return {glm::normalize(glm::mat3(box.worldFromObject()) * gradient), distanceAt(cell) * box.scale,
            dropFrom(cell) * spacing.y * box.scale};
}

float WorldDistances::distanceAt(glm::vec3 cell) const {
    return trilinear(cell, kCount, [&](glm::ivec3 at) { return grid_[(at.z * kCount.x + at.x) * kCount.y + at.y]; });
}

/// The drop in cells, to where the field changes its sign. From underground that is upwards, and negative.
float WorldDistances::dropFrom(glm::vec3 cell) const {
    float height = cell.y;
    float dist = distanceAt(cell);
    const int way = dist > 0 ? -1 : 1;
    for (int level = static_cast<int>(cell.y) + std::max(way, 0); level >= 0 && level < kCount.y; level += way) {
        const float next = distanceAt({cell.x, level, cell.z});
        if ((next > 0) != (dist > 0)) return cell.y - glm::mix(height, static_cast<float>(level), dist / (dist - next));
        height = static_cast<float>(level);
        dist = next;
    }
    return cell.y - height;
}

}  // namespace player
