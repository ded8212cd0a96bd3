// The guided tour: a timeline of shots, and what it shows at any time. It loops.
#pragma once

#include <span>
#include "scene/tour/route.hpp"

namespace scene {

struct Caption {
    std::string title;
    std::string text;
    float opacity = 0;
};

class Tour {
public:
    struct Moment {
        Camera camera;
        std::optional<size_t> beyond;
        Caption caption;
    };

    /// The gallery's script, or else a shot of each work. The gallery and the hall must outlive it.
    Tour(const Gallery& gallery, const Hall& hall) : Tour(gallery, hall, gallery.script) {}
    Tour(const Gallery& gallery, const Hall& hall, std::span<const Shot> script);

    double duration() const { return slots_.back().end(); }
    Moment at(double time) const;
    /// A work keeps the clock and the values that a shot gave it, until another does.
    void tune(std::vector<Tuning>& tunings, double time) const;

private:
    struct Slot {
        Shot shot;  // its path is in world space
        std::optional<size_t> exhibit;
        double start = 0;
        double travel = 0;

        double end() const { return start + travel + shot.seconds; }
        float progressAt(double time) const;
    };

    void add(Shot shot);
    std::optional<size_t> worldAt(const Slot& slot, glm::vec3 eye) const;

    const Gallery& gallery_;
    const Hall& hall_;
    std::vector<Slot> slots_;
    mutable std::map<size_t, Route> routes_;  // the route to each slot, computed on first use
};

}  // namespace scene
