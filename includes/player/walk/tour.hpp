// The guided tour: a timeline of shots, and what it shows at any time. It loops.
#pragma once

#include "player/walk/route.hpp"

namespace player {

struct Caption {
    std::string title;
    std::string text;
    float opacity = 0;
};

class Tour {
public:
    struct Moment {
        core::Camera camera;
        Caption caption;
    };

    /// The gallery's script, or else a shot of each work.  The show must outlive it.
    explicit Tour(const show::Show& show) : Tour(show, show.script) {}
    Tour(const show::Show& show, std::span<const show::Shot> script);

    double duration() const { return slots_.back().end(); }
    Moment at(double time) const;
    /// A work keeps the clock and the values that a shot gave it, until another does.
    void tune(std::vector<show::Tuning>& tunings, double time) const;

private:
    struct Slot {
        show::Shot shot;  // its path is in world space
        std::optional<size_t> exhibit;
        double start = 0;
        double travel = 0;

        double end() const { return start + travel + shot.seconds + shot.rest; }
        float progressAt(double time) const;
    };

    void add(show::Shot shot);
    std::optional<size_t> worldAt(const Slot& slot, glm::vec3 eye) const;

    const show::Show& show_;
    std::vector<Slot> slots_;
    mutable std::map<size_t, Route> routes_;  // the route to each slot, computed on first use
};

}  // namespace player
