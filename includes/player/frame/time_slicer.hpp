// Spreads a job of several steps, which must be done again whenever its subject changes, over the frames of a moving
// picture. The steps go round and round, and always end with a whole round that began after the last change.
#pragma once

#include "core/prelude.hpp"

namespace player {

class TimeSlicer {
public:
    /// How many steps to take in this frame. While the subject's version keeps changing, they come at `rate` in a
    /// frame. The first round, a round after an `urgent` change, and the last take at least one in each frame.
    int next(int round, uint64_t version, float rate, bool urgent = false) {
        drifting_ = std::exchange(version_, version) != version;
        if (drifting_) left_ = round + (round - taken_) % round;
        if (urgent || !started_) hurried_ = left_;
        started_ = true;
        credit_ += std::min(rate, static_cast<float>(round));
        const int earned = static_cast<int>(credit_);
        credit_ -= static_cast<float>(earned);
        const int steps = std::min({std::max(earned, isCatchingUp() ? 1 : 0), left_, round});
        left_ -= steps;
        hurried_ -= std::min(steps, hurried_);
        taken_ = (taken_ + steps) % round;
        return steps;
    }
    /// A whole round at once, for a still.
    int all(int round) {
        version_.reset();
        return round;
    }

    /// The subject changed in this frame.
    bool isDrifting() const { return drifting_; }
    bool isCatchingUp() const { return left_ > 0 && (hurried_ > 0 || !drifting_); }

private:
    std::optional<uint64_t> version_;
    bool started_ = false;
    bool drifting_ = false;
    float credit_ = 0;
    int taken_ = 0;  // in this round
    int left_ = 0;
    int hurried_ = 0;
};

}  // namespace player
