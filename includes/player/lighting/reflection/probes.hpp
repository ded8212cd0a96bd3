// A reflection probe for each polished work in view. In a moving picture they are drawn again a face at a time, as
// things change, and the more slowly the smaller their work is on screen.
#pragma once

#include "player/lighting/reflection/reflection_probe.hpp"
#include "player/works/work.hpp"

namespace player {

class SceneLayers;

class Probes {
public:
    using Wanted = std::map<size_t, RoughnessClass>;

    /// `wanted` are the works that need one now. Those that have left the nearby works lose theirs.
    HistoryValidity update(const Wanted& wanted, SceneLayers& layers, const FrameContext& context);

    /// The work's probe, or null until all its faces are drawn.
    const ReflectionProbe* of(size_t exhibit) const;
    /// A number that changes with what the work's probe shows.
    uint64_t versionOf(size_t exhibit) const { return of(exhibit) != nullptr ? entries_.at(exhibit).version : 0; }
    /// Whether the work's probe is taking in a sudden change, and not just following the clock.
    bool isCatchingUp(size_t exhibit) const { return of(exhibit) != nullptr && entries_.at(exhibit).catchingUp; }

private:
    struct Entry {
        std::shared_ptr<ReflectionProbe> probe{};  ///< that is being drawn
        std::shared_ptr<ReflectionProbe> shown{};  ///< the last that was whole
        CacheJob job{kProbeFaces};
        int step = 0;  ///< the next face, or after the last the prefilter

        bool catchingUp = false;
        uint64_t version = 0;
    };

    static void takeStep(Entry& entry, const Work& work, SceneLayers& layers, const FrameContext& context);

    std::map<size_t, Entry> entries_;
};

}  // namespace player
