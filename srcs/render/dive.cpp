#include "render/dive.hpp"

namespace render {

float measureDive(const Frame& frame, const Cast& cast, std::vector<Work>& works, FootingProbe& probe,
                  const gl::Shapes& shapes) {
    constexpr float kTorchShare = 0.06F;  // as in shaders/engine/lighting.glsl
    scene::Camera camera = frame.camera;
    for (const size_t index : cast.seen) {
        Work& work = works[index];
        const scene::Box& box = work.exhibit().box;
        const float close = std::max(camera.nearReach(frame.aspect()), kTorchShare * box.halfSize.y * box.scale);
        work.clearance = 0;
        if (work.kind() != glsl::Kind::Solid || !box.isWithin(close, camera.eye)) continue;
        const float clearance = probe.at(camera.eye, work, shapes).clearance;
        if (clearance < scene::leastClearance(camera.eye, box) / 2) continue;
        work.clearance = clearance;
        while (camera.nearReach(frame.aspect()) > clearance) camera.near /= 2;
    }
    return camera.near;
}

}  // namespace render
