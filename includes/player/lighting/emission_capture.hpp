// What a work's own program shows from each side in the dark: the light that it gives off, and whether it is polished.
// So a work glows and reflects with no word from its author.
#pragma once

#include "gl/query.hpp"
#include "player/works/marched_work.hpp"

namespace player {

class EmissionCapture {
public:
    explicit EmissionCapture(const show::Exhibit& work);

    int sideCount() const { return static_cast<int>(sides_.size()); }
    /// Marches the next side. `dark` has no light at all, and `blank` holds nothing.
    void askNext(MarchedWork& work, const gl::Target& blank, const FrameContext& dark);
    /// Takes in the answers that have come. True if they complete a round of the sides.
    bool collect(bool wait);
    bool isWaiting() const;

    /// The light that fits the last answers, unless the work is dark. Its version is left to the caller.
    std::optional<EmissiveLight> emissive(const show::Show& show, const show::Exhibit& work) const;
    RoughnessClass roughnessClass() const;

private:
    struct Side {
        explicit Side(const View& view) : rays(view) {}

        View rays;
        std::optional<gl::Readback> emission, roughnessClass;
        glm::vec3 radiance{0};  ///< the mean over all its rays; for a window, over those that meet it
        glm::vec2 middle{0};    ///< of the light, from -1 to 1 across the view
        float variance = 0;     ///< about that middle
        RoughnessClass found = RoughnessClass::Dull;
    };

    void readEmission(Side& side, const std::vector<glm::vec4>& rays) const;
    void fitSphere(EmissiveLight& emissive) const;

    core::Box box_;
    bool flat_;
    std::vector<Side> sides_;
    size_t next_ = 0;
};

}  // namespace player
