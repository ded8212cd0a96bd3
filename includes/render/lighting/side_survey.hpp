// What a work's own program shows from each side in the dark: the light that it gives off, and whether it is polished.
// So a work glows and reflects with no word from its author.
#pragma once

#include "gl/query.hpp"
#include "render/lighting/glow.hpp"
#include "render/works/work.hpp"

namespace render {

class SideSurvey {
public:
    explicit SideSurvey(const scene::Exhibit& work);

    int sideCount() const { return static_cast<int>(sides_.size()); }
    /// Marches the next side. `dark` has no light at all, and `blank` holds nothing.
    void askNext(Work& work, const gl::Target& blank, const FrameContext& dark);
    /// Takes in the answers that have come. True if they complete a round of the sides.
    bool collect(bool wait);
    bool isWaiting() const;

    /// Of the last answers. Its version is left to the caller.
    std::optional<Glow> glow(const scene::Gallery& gallery, const scene::Exhibit& work) const;
    Polish polish() const;

private:
    struct Side {
        explicit Side(const View& view) : rays(view) {}

        View rays;
        std::optional<gl::Readback> emission, polish;
        glm::vec3 radiance{0};  ///< the mean over all its rays; for a window, over those that meet it
        glm::vec2 middle{0};    ///< of the light, from -1 to 1 across the view
        float variance = 0;     ///< about that middle
        Polish found = Polish::Dull;
    };

    void readEmission(Side& side, const std::vector<glm::vec4>& rays) const;
    void fitSphere(Glow& glow) const;

    scene::Box box_;
    bool flat_;
    std::vector<Side> sides_;
    size_t next_ = 0;
};

}  // namespace render
