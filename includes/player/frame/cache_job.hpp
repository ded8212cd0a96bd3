// The caches that a moving picture refreshes over several frames. Each is a job, which says what it depends on and what
// it costs. The Scheduler says how much of it a frame does.
#pragma once

#include "core/prelude.hpp"

namespace player {

/// Sums up all that a cache depends on. Stamps are added to depend on several things.
struct Stamp {
    uint64_t edits = 0;  ///< changes with what must show soon, such as a slider
    uint64_t drift = 0;  ///< changes with what may lag, such as the clock

    Stamp operator+(const Stamp& other) const { return {edits + other.edits, drift + other.drift}; }
    bool operator==(const Stamp&) const = default;
};

struct CacheKind {
    int steps;   ///< of a whole refresh
    float rays;  ///< what a step costs, with the redrawing that it causes, in rays of a solid
    /// The steps in a frame while it drifts, for each of the quality's refreshes in a second, and at most.
    float rate, mostInAFrame;
    bool atOnce;               ///< the frame of an edit does a whole refresh
    bool showsInDive = false;  ///< the others hold the hall's light, and do not follow the clock deep in a dive
};

constexpr CacheKind kOwnShadowMap{1, 12000, 1 / 50.F, 1, true};
constexpr CacheKind kOthersShadowMap{1, 30000, 1 / 200.F, 1, true};
constexpr CacheKind kEmissionSides{6, 5000, 1 / 25.F, 6, false};
constexpr CacheKind kGoboFaces{6, 80000, 1 / 60.F, 1, false};
constexpr CacheKind kLightGridSlices{24, 4000, 1 / 8.F, 6, true};
constexpr CacheKind kProbeFaces{7, 15000, 1 / 15.F, 2, false};
constexpr CacheKind kFloorView{1, 25000, 1 / 120.F, 1, true};
constexpr CacheKind kHallStrips{12, 10000, 1 / 60.F, 2, false, true};
constexpr CacheKind kBloomSource{1, 3000, 1 / 36.F, 1, true, true};

/// One cache's progress. Its steps go round and round, and end with a whole round that began after the last change.
class CacheJob {
public:
    explicit CacheJob(const CacheKind& kind) : kind_(kind) {}

    /// Counts as an edit.
    void invalidate() { stamp_.reset(); }
    /// Its stamp has just changed, or lately with the clock still running.
    bool isDrifting() const { return driftingFrames_ > 0; }
    bool isStale() const { return left_ > 0; }
    /// It is taking in an edit, or the last of a drift.
    bool isCatchingUp() const { return isStale() && (hurried_ > 0 || !isDrifting()); }

private:
    friend class Scheduler;

    CacheKind kind_;
    std::optional<Stamp> stamp_;
    int driftingFrames_ = 0;  // still to come
    float credit_ = 0;        // steps that it has earned
    int taken_ = 0;           // in this round
    int left_ = 0;
    int hurried_ = 0;
};

}  // namespace player
