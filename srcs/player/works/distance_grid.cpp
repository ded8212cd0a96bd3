#include "player/works/distance_grid.hpp"

namespace player {

void DistanceGrid::request(const Layout& layout, glm::ivec2 size, bool wait,
                           const std::function<void(const gl::Target&)>& draw) {
    if (wait) collect();
    poll();
    if (requested_ || (!empty() && layout == layout_)) return;
    target_.resize(size);
    draw(target_);
    requested_.emplace(layout, target_);
    if (wait) collect();
}

void DistanceGrid::poll() {
    if (requested_ && requested_->second.ready()) collect();
}

void DistanceGrid::collect() {
    if (!requested_) return;
    constexpr float kFar = 1e6F;
    layout_ = requested_->first;
    values_.clear();
    for (const glm::vec4 texel : requested_->second.texels())
        values_.push_back(std::isnan(texel.x) ? kFar : glm::clamp(texel.x, -kFar, kFar));
    requested_.reset();
}

float trilinear(glm::vec3 point, glm::ivec3 count, const std::function<float(glm::ivec3)>& valueAt) {
    const glm::ivec3 low = glm::clamp(glm::ivec3(glm::floor(point)), glm::ivec3(0), count - 2);
    const glm::vec3 within = point - glm::vec3(low);
    float sum = 0;
    for (int i = 0; i < 8; ++i) {
        const glm::ivec3 corner(i & 1, (i >> 1) & 1, i >> 2);
        const glm::vec3 weights = glm::mix(1.F - within, within, glm::vec3(corner));
        sum += weights.x * weights.y * weights.z * valueAt(low + corner);
    }
    return sum;
}

}  // namespace player
