#include "app/desktop/loading/reload_state.hpp"

namespace app {

std::vector<size_t> ReloadState::replace(studio::LoadedShow& loaded, studio::Gallery next, show::Show staged,
                                         ViewerState& viewer) {
    for (size_t i = 0; i < loaded.gallery.exhibits.size(); ++i) {
        const studio::Exhibit& exhibit = loaded.gallery.exhibits[i];
        const show::Tuning& tuning = viewer.frame.tunings[i];
        if (exhibit.error.empty()) known_[exhibit.id()] = {player::Adjustment::of(exhibit, tuning), tuning.input};
    }
    const auto moved = [&](size_t index) { return next.find(loaded.gallery.exhibits[index].id()); };
    const auto keepWorld = [&](std::optional<size_t>& world) {
        world = world ? moved(*world) : std::nullopt;
        if (world && !next.exhibits[*world].walkable()) world.reset();
    };
    if (viewer.inspecting && !moved(viewer.inspecting->exhibit)) viewer.stopInspecting();
    if (viewer.inspecting) {
        viewer.inspecting->exhibit = moved(viewer.inspecting->exhibit).value_or(0);
        keepWorld(viewer.inspecting->before.camera.world);
    }
    const auto world = viewer.visitor.camera.world;
    keepWorld(viewer.visitor.camera.world);
    if (viewer.carried) viewer.carried = moved(*viewer.carried);

    loaded.gallery = std::move(next);
    loaded.show = std::move(staged);
    viewer.alternatives.clear();
    viewer.frame.tunings = player::Frame::of(loaded.show).tunings;
    if (viewer.tour) viewer.tour.emplace(loaded.show);
    // Nobody is left in a room or a world that has gone.
    const bool stranded = loaded.gallery.museumRooms() > 0 && !viewer.visitor.camera.world &&
                          loaded.gallery.roomAt(viewer.visitor.camera.eye) >= std::ssize(loaded.gallery.rooms);
    if (!viewer.tour && (stranded || (world && !viewer.visitor.camera.world))) viewer.goTo({});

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
