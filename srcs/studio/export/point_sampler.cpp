#include "studio/export/point_sampler.hpp"

namespace studio {
namespace {

constexpr player::Pass kPass{"common/screen.vert", "works/solid/points.frag"};
constexpr int kWidth = 500;
constexpr size_t kBatch = size_t{kWidth} * 600;

}  // namespace

void PointSampler::sample(std::span<const glm::vec3> points, bool withColours,
                          const std::function<void(std::span<const glm::vec4>)>& take) {
    for (size_t first = 0; first < points.size(); first += kBatch) {
        const std::span batch = points.subspan(first, std::min(kBatch, points.size() - first));
        // The height is never a power of two, for which llvmpipe would compile the pass again.
        const glm::ivec2 size(kWidth, 6 * (batch.size() / (size_t{6} * kWidth) + 1));
        std::vector<glm::vec4> texels(static_cast<size_t>(size.x) * size.y);
        std::ranges::transform(batch, texels.begin(), [](glm::vec3 point) { return glm::vec4(point, 0); });
        const gl::Texture list({.size = size, .format = gl::Format::Rgba32F, .pixels = texels.data()});
        target_.reserve(size, false);
        gl::draw({.target = target_, .program = work_.program(kPass)}, work_.uniforms(),
                 gl::Uniforms{{"uPoints", list}, {"uDetail", detail_}, {"uColours", withColours}});
        texels = target_.readFloats();
        take(std::span(texels).first(batch.size()));
    }
}

std::vector<float> PointSampler::distances(std::span<const glm::vec3> points) {
    std::vector<float> all;
    all.reserve(points.size());
    sample(points, false, [&](std::span<const glm::vec4> texels) {
        for (const glm::vec4& texel : texels) all.push_back(texel.a);
    });
    return all;
}

std::vector<glm::vec3> PointSampler::colours(std::span<const glm::vec3> points) {
    std::vector<glm::vec3> all;
    all.reserve(points.size());
    sample(points, true, [&](std::span<const glm::vec4> texels) {
        for (const glm::vec3 texel : texels) all.push_back(glm::mix(texel, glm::vec3(0.5F), glm::isnan(texel)));
    });
    return all;
}

}  // namespace studio
