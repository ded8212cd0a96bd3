#include "app/loading/handover.hpp"

#include "scene/hall/layout.hpp"

namespace app {

std::vector<size_t> Handover::replace(LoadedScene& loaded, LoadedScene next, ViewerState& viewer) {
    for (size_t i = 0; i < loaded.gallery.exhibits.size(); ++i) {
        const scene::Exhibit& exhibit = loaded.gallery.exhibits[i];
        const scene::Tuning& tuning = viewer.frame.tunings[i];
        if (exhibit.error.empty()) known_[exhibit.id()] = {scene::Adjustment::of(exhibit, tuning), tuning.input};
    }
    const auto moved = [&](size_t index) { return next.gallery.find(loaded.gallery.exhibits[index].name); };
    const auto keepWorld = [&](scene::Visitor& visitor) {
        visitor.beyond = visitor.beyond ? moved(*visitor.beyond) : std::nullopt;
        if (visitor.beyond && !next.gallery.exhibits[*visitor.beyond].walkable()) visitor.beyond.reset();
    };
    if (viewer.inspecting && !moved(viewer.inspecting->exhibit)) viewer.stopInspecting();
    if (viewer.inspecting) {
        viewer.inspecting->exhibit = moved(viewer.inspecting->exhibit).value_or(0);
        keepWorld(viewer.inspecting->before);
    }
    const auto world = viewer.visitor.beyond;
    keepWorld(viewer.visitor);
    if (viewer.carried) viewer.carried = moved(*viewer.carried);

    loaded.gallery = std::move(next.gallery);
    loaded.hall = std::move(next.hall);
    viewer.frame.tunings = render::Frame::of(loaded.gallery).tunings;
    if (viewer.tour) viewer.tour.emplace(loaded.gallery, loaded.hall);
    // Nobody is left in a room or a world that has gone.
    const bool stranded = loaded.gallery.hasHall() && !loaded.gallery.ownHall && !viewer.visitor.beyond &&
                          scene::roomAt(viewer.visitor.camera.eye) >= std::ssize(loaded.gallery.rooms);
    if (!viewer.tour && (stranded || (world && !viewer.visitor.beyond))) viewer.goTo({});

    std::vector<size_t> newcomers;
    for (size_t i = 0; i < loaded.gallery.exhibits.size(); ++i) {
        const auto found = known_.find(loaded.gallery.exhibits[i].id());
        if (found == known_.end()) {
            newcomers.push_back(i);
            continue;
        }
        found->second.first.applyTo(loaded.gallery.exhibits[i], viewer.frame.tunings[i]);
        viewer.frame.tunings[i].input = found->second.second;
    }
    return newcomers;
}

}  // namespace app
