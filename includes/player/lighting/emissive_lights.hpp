// Keeps the nearby works' emission captures up to date, a few sides in a frame, and the lights that are fitted to them.
#pragma once

#include "player/lighting/emission_capture.hpp"
#include "player/lighting/gobo.hpp"
#include "player/works/works.hpp"

namespace player {

class EmissiveLights {
public:
    /// The works must have followed the frame. Only a still waits for the answers.
    void update(const FrameContext& context, Works& works);

    /// The nearest first, and then those of the works that are out of sight.
    const std::vector<EmissiveLight>& emissiveLights() const { return lights_; }
    /// A work is taken for dull until its capture has answered.
    RoughnessClass roughnessClassOf(const Work& work) const;
    /// An answer is on its way that the next frames should show, even if nothing else changes.
    bool isUnsettled() const { return unsettled_; }

private:
    struct Entry {
        EmissionCapture capture;
        CacheJob job{kEmissionSides};
        std::optional<EmissiveLight> emissive{};
        std::shared_ptr<Gobo> gobo{};
        CacheJob goboJob{kGoboFaces};
    };

    void advance(Entry& entry, MarchedWork& work, const FrameContext& context);
    void advanceGobo(Entry& entry, MarchedWork& work, const FrameContext& context);

    std::map<size_t, Entry> entries_;  // by exhibit
    std::vector<EmissiveLight> lights_;
    uint64_t versions_ = 0;
    bool unsettled_ = false;
    gl::Target blank_{{{gl::Format::Bgra8}, {gl::Format::Depth}}};
};

}  // namespace player
