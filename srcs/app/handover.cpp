#include "app/handover.hpp"

#include "scene/layout.hpp"

namespace app {

std::vector<size_t> Handover::replace(Setting& setting, Setting next, Visit& visit) {
    for (size_t i = 0; i < setting.gallery.exhibits.size(); ++i) {
        const scene::Exhibit& exhibit = setting.gallery.exhibits[i];
        const scene::Tuning& tuning = visit.frame.tunings[i];
        if (exhibit.error.empty()) known_[exhibit.name] = {scene::Adjustment::of(exhibit, tuning), tuning.touch};
    }
    const auto moved = [&](size_t index) { return next.gallery.find(setting.gallery.exhibits[index].name); };
    const auto keepWorld = [&](scene::Visitor& visitor) {
        visitor.beyond = visitor.beyond ? moved(*visitor.beyond) : std::nullopt;
        if (visitor.beyond && !next.gallery.exhibits[*visitor.beyond].walkable()) visitor.beyond.reset();
    };
    if (visit.inspecting && !moved(visit.inspecting->exhibit)) visit.stopInspecting();
    if (visit.inspecting) {
        visit.inspecting->exhibit = moved(visit.inspecting->exhibit).value_or(0);
        keepWorld(visit.inspecting->before);
    }
    const auto world = visit.visitor.beyond;
    keepWorld(visit.visitor);
    if (visit.carried) visit.carried = moved(*visit.carried);

    setting.gallery = std::move(next.gallery);
    setting.hall = std::move(next.hall);
    visit.frame.tunings = render::Frame::of(setting.gallery).tunings;
    if (visit.tour) visit.tour.emplace(setting.gallery, setting.hall);
    // Nobody is left in a room or a world that has gone.
    const bool stranded = !setting.gallery.solo && !setting.gallery.ownHall && !visit.visitor.beyond &&
                          scene::roomAt(visit.visitor.camera.eye) >= std::ssize(setting.gallery.rooms);
    if (!visit.tour && (stranded || (world && !visit.visitor.beyond))) visit.goTo({});

    std::vector<size_t> newcomers;
    for (size_t i = 0; i < setting.gallery.exhibits.size(); ++i) {
        const auto found = known_.find(setting.gallery.exhibits[i].name);
        if (found == known_.end()) {
            newcomers.push_back(i);
            continue;
        }
        found->second.first.applyTo(setting.gallery.exhibits[i], visit.frame.tunings[i]);
        visit.frame.tunings[i].touch = found->second.second;
    }
    return newcomers;
}

}  // namespace app
