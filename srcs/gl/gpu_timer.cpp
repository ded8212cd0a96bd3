#include "gl/gpu_timer.hpp"

#include "core/error.hpp"
#include "core/pinned.hpp"
#include "gl/caps.hpp"
#include "gl/query.hpp"

namespace gl {

/// All moments share one clock, since only one GL_TIME_ELAPSED query can run at a time. Those queries follow each other
/// without a gap, and their sum stands in for a timestamp. With no timer at all, a mark waits and reads the CPU's
/// clock.
class GpuClock : core::Pinned {
public:
    using Reading = std::shared_ptr<std::optional<uint64_t>>;

    ~GpuClock() {
        if (running_) glEndQuery(GL_TIME_ELAPSED);
    }

    static std::shared_ptr<GpuClock> shared() {
        static std::weak_ptr<GpuClock> kept;
        std::shared_ptr<GpuClock> clock = kept.lock();
        if (!clock) kept = clock = std::make_shared<GpuClock>();
        return clock;
    }

    Reading mark() {
        auto reading = std::make_shared<std::optional<uint64_t>>();
        if (timer_ == Timer::None) {
            glFinish();
            *reading = std::chrono::nanoseconds(std::chrono::steady_clock::now().time_since_epoch()).count();
            return reading;
        }
        if (timer_ == Timer::Timestamps) {
            glQueryCounter(pending_.emplace_back(Handle(Object::Query), reading).first.id(), GL_TIMESTAMP);
        } else {
            nextSpan(reading);
        }
        glFlush();  // or a driver that works tile by tile would mix the draws before the mark with those after it
        return reading;
    }

    /// Fills in the oldest reading that is missing. False if the GPU has not passed it.
    bool advance(bool wait) {
        if (pending_.empty() || (!wait && !isAnswered(pending_.front().first))) return false;
        const auto& [query, reading] = pending_.front();
        *reading = latest_ = answerTo(query) + (timer_ == Timer::Elapsed ? latest_ : 0);
        pending_.pop_front();
        return true;
    }

private:
    void nextSpan(const Reading& reading) {
        if (running_) {
            glEndQuery(GL_TIME_ELAPSED);
            pending_.emplace_back(std::move(*running_), reading);
        } else {
            *reading = 0;
        }
        glBeginQuery(GL_TIME_ELAPSED, running_.emplace(Object::Query).id());
    }

    Timer timer_ = caps().timer;
    std::optional<Handle> running_;
    std::deque<std::pair<Handle, Reading>> pending_;
    uint64_t latest_ = 0;
};

Moment::Moment() : clock_(GpuClock::shared()), nanoseconds_(clock_->mark()) {}

std::optional<double> Moment::secondsSince(const Moment& earlier, bool wait) const {
    while (!nanoseconds_->has_value()) {
        if (!clock_->advance(wait)) return std::nullopt;
    }
    const uint64_t end = nanoseconds_->value_or(0);
    return 1e-9 * static_cast<double>(end - std::min(earlier.nanoseconds_->value_or(0), end));
}

void GpuTimer::time(const std::function<void()>& drawing, Report report) {
    mark();
    drawing();
    mark(std::move(report));
}

void GpuTimer::collect(bool wait) {
    while (marks_.size() > 1) {
        const std::optional<double> seconds = marks_[1].first.secondsSince(marks_[0].first, wait);
        if (!seconds) return;
        marks_.pop_front();
        if (const Report report = std::exchange(marks_.front().second, {})) report(*seconds);
    }
}

}  // namespace gl
