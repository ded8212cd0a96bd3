// The placards, the rooms' names, and what fills a frame whose work is not ready. Each is typeset when first seen.
#pragma once

#include "render/raster/panel_pass.hpp"
#include "render/works/works.hpp"

namespace render {

class Signage {
public:
    struct Sign {
        scene::Quad quad;
        const gl::Texture* picture;
        bool isInscription = false;
    };

    explicit Signage(const scene::Hall& hall) : hall_(hall) {}

    /// Those in the wanted rooms whose quads are wanted too.
    std::vector<Sign> select(const Works& works, const std::function<bool(int room)>& inRoom,
                             const std::function<bool(const scene::Quad&)>& shows);
    void draw(const SceneTarget& scene, const scene::PortalCuller& culler, const Works& works, int taps,
              std::optional<gl::Rect> scissor);

    void forget(const scene::WorkId& work);
    void forgetAll();

private:
    struct Lettering {
        std::string words;
        gl::Texture picture;
    };

    /// A failed work's placard gives its error.
    const gl::Texture& placardOf(const Work& work);
    /// Blank, or the work's error.
    const gl::Texture& noticeOf(const Work& work);
    const gl::Texture& pictureOf(const scene::Inscription& inscription);

    const scene::Hall& hall_;
    std::map<scene::WorkId, Lettering> placards_;
    std::map<scene::WorkId, Lettering> notices_;
    std::map<std::string, gl::Texture> inscriptions_;
};

}  // namespace render
