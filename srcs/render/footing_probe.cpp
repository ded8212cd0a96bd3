#include "render/footing_probe.hpp"

#include "gl/state.hpp"

namespace render {

scene::SdfSample FootingProbe::at(glm::vec3 point, Work& work, const gl::Shapes& shapes) {
    const scene::Box& box = work.exhibit().box;
    answer_.resize({2, 1});
    answer_.bind();
    gl::apply({});
    work.use("screen.vert", work.kind() == glsl::Kind::Solid ? "clearance.frag" : "footing.frag")
        .set("uPoint", box.toObject(point));
    shapes.screen();

    const auto values = answer_.readFloats();
    if (glm::any(glm::isnan(values[0] + values[1]))) return {.clearance = 1, .drop = scene::kEyeHeight};
    return {glm::mat3(box.worldFromObject()) * glm::vec3(values[0]) / box.scale, values[0].w * box.scale,
            values[1].x * box.scale};
}

}  // namespace render
