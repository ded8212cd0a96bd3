// Reads the distance field and the colour of a solid or a glass at any points of its own space. Each call waits.
#pragma once

#include "player/works/marched_work.hpp"

namespace studio {

class PointSampler {
public:
    /// `detail` is the work's detailSize.
    PointSampler(player::MarchedWork& work, float detail) : work_(work), detail_(detail) {}

    std::vector<float> distances(std::span<const glm::vec3> points);
    std::vector<glm::vec3> colours(std::span<const glm::vec3> points);

private:
    void sample(std::span<const glm::vec3> points, bool withColours,
                const std::function<void(std::span<const glm::vec4>)>& take);

    player::MarchedWork& work_;
    float detail_;
    gl::Target target_{{{gl::Format::Rgba32F}}};
};

}  // namespace studio
