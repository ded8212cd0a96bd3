#include "studio/photo/composed_views.hpp"

#include "player/post/tone_map_pass.hpp"
#include "player/provider.hpp"

namespace studio {

std::vector<Still> viewsOf(const Still& frame) {
    constexpr float kFov = 98;
    constexpr std::array<glm::vec2, 6> kQuarterTurns{{{0, 0}, {1, 0}, {2, 0}, {3, 0}, {0, 1}, {0, -1}}};
    std::vector<Still> views(frame.panorama ? 6 : frame.eyeSeparation > 0 ? 2 : 1, frame);
    for (size_t i = 0; i < views.size() && views.size() > 1; ++i) {
        Still& view = views[i];
        if (frame.panorama) {
            const glm::vec2 turn = kQuarterTurns.at(i) * glm::half_pi<float>();
            view.camera = {frame.camera.eye,  frame.camera.yaw + turn.x, turn.y, kFov, frame.camera.near, {},
                           frame.camera.world};
            // A pixel in the middle of a face is as wide as one of the panorama.
            view.size =
                glm::ivec2(std::ceil(view.camera.slope() * static_cast<float>(frame.size.x) / glm::pi<float>()));
        } else {
            view.size.x /= 2;
            view.eye = i;
            view.camera =
                frame.camera.throughLens({(i == 0 ? -0.5F : 0.5F) * frame.eyeSeparation, 0}, frame.lens.focus);
        }
    }
    return views;
}

const gl::Target& ComposedViews::panorama(const Still& frame, const DrawView& drawView) {
    const glm::vec2 radiansPerPixel = glm::vec2(2, 1) * glm::pi<float>() / glm::vec2(frame.size);
    const glm::mat4 worldFromPanorama = core::Camera{.yaw = frame.camera.yaw}.worldFromView();
    panorama_.resize(frame.size);
    panorama_.clear();
    for (const Still& face : viewsOf(frame)) {
        const gl::Texture& picture = drawView(face)[0];
        picture.sampleAs({gl::Filter::Linear});
        const glm::mat4 faceFromPanorama = glm::inverse(face.camera.worldFromView()) * worldFromPanorama;
        gl::draw(
            {panorama_, player::engineProgram("common/screen.vert", "post/panorama.frag"), {.blend = gl::Blend::Add}},
            gl::Uniforms{{"uFace", picture},
                         {"uFaceFromPanorama", faceFromPanorama},
                         {"uRadiansPerPixel", radiansPerPixel},
                         {"uSlope", face.camera.slope()}});
    }
    return panorama_;
}

const gl::Target& ComposedViews::stereoPair(const Still& frame, const DrawView& drawView) {
    player::ToneMapPass::fit(pair_, frame.size, frame.output);
    int left = 0;
    for (const Still& view : viewsOf(frame)) {
        const gl::Target& picture = drawView(view);
        picture.copyColourTo(pair_, picture.rect(), {std::exchange(left, view.size.x), 0});
    }
    return pair_;
}

}  // namespace studio
