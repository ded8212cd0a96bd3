// Times draws by whichever clock the driver has. The answers are collected later, so that no frame waits for one.
#pragma once

#include <deque>

#include "core/prelude.hpp"

namespace gl {

class GpuClock;

/// The moment at which the GPU finishes all that was asked of it before.
class Moment {
public:
    Moment();
    /// Nothing until the GPU has passed both moments, unless the call is to `wait`.
    std::optional<double> secondsSince(const Moment& earlier, bool wait = false) const;

private:
    std::shared_ptr<GpuClock> clock_;
    std::shared_ptr<const std::optional<uint64_t>> nanoseconds_;
};

class GpuTimer {
public:
    using Report = std::function<void(double seconds)>;

    /// Notes when the GPU gets here. A later `poll` tells `report` the time since the mark before.
    void mark(Report report = {}) { marks_.emplace_back(Moment(), std::move(report)); }
    void time(const std::function<void()>& drawing, Report report);
    /// Reports on the marks that the GPU has passed.
    void poll() { collect(false); }
    /// Waits for all the marks, and reports on them.
    void wait() { collect(true); }

private:
    void collect(bool wait);

    std::deque<std::pair<Moment, Report>> marks_;  // the first has been reported on, or has none before it
};

}  // namespace gl
