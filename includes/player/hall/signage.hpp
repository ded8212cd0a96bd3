// The placards, the rooms' names, and what fills a frame whose work is not ready. Each is typeset when first seen.
#pragma once

#include "player/works/works.hpp"

namespace player {

class Signage {
public:
    struct Sign {
        show::Quad quad;
        const gl::Texture* picture;
        bool isInscription = false;
    };

    explicit Signage(const show::Hall& hall) : hall_(hall) {}

    /// The signs in the wanted rooms whose quads are wanted too.
    std::vector<Sign> select(const Works& works, const std::function<bool(int room)>& inRoom,
                             const std::function<bool(const show::Quad&)>& shows);
    void draw(const SceneTarget& scene, const PortalCuller& culler, const Works& works, int taps,
              std::optional<gl::Rect> scissor, bool withPanels);

    void forget(const show::WorkId& work);

private:
    struct Lettering {
        std::string words;
        gl::Texture picture;
    };

    /// A failed work's placard gives its error.
    const gl::Texture& placardOf(const Work& work);
    /// Blank, or the work's error.
    const gl::Texture& noticeOf(const Work& work);
    /// The one sign of all the works that are pending.
    const gl::Texture& pendingSign();
    const gl::Texture& pictureOf(const show::Inscription& inscription);

    const show::Hall& hall_;
    std::map<show::WorkId, Lettering> placards_;
    std::map<show::WorkId, Lettering> notices_;
    std::map<std::string, gl::Texture> inscriptions_;
    std::optional<gl::Texture> pending_;
};

}  // namespace player
