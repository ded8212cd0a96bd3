#include "app/desktop/curating/curator.hpp"

#include "studio/import/saved_shows.hpp"
#include "studio/layout/layout.hpp"
#include "studio/layout/placing.hpp"

namespace app {

Curator::Curator(studio::ShowOptions& options, ViewerState& viewer, studio::WorkTracker& tracker,
                 SettingsFile& settings)
    : viewer_(viewer),
      tracker_(tracker),
      settings_(settings),
      file_(options, viewer.gallery, tracker),
      offered_(file_.exists() ? std::nullopt : studio::savedShowFor(viewer.gallery)) {
    for (size_t i = 0; i < viewer.gallery.exhibits.size(); ++i)
        kept_[viewer.gallery.exhibits[i].id()] = viewer.frame.tunings[i].values;
    if (offered_) question = Question::OpenSaved;
}

studio::PlacementHints& Curator::hintsOf(size_t exhibit) {
    return history_.draft().works.at(viewer_.gallery.exhibits[exhibit].id());
}

studio::Placing Curator::placingOf(size_t exhibit) {
    return studio::Placing::of(exhibit, hintsOf(exhibit), viewer_.gallery, viewer_.hall);
}

void Curator::place(size_t exhibit, const studio::Placing& before, const studio::Placing& after) {
    const studio::Exhibit& work = viewer_.gallery.exhibits[exhibit];
    hintsOf(exhibit) = after.hintsFrom(before, hintsOf(exhibit), work, viewer_.gallery);
    // A light that the visitor has moved would stay where they left it.
    if (after.light != before.light) viewer_.frame.tunings[exhibit].light = work.tuning.light;
}

void Curator::commit() {
    if (!history_.isEditing()) return;
    history_.draft().keepOthersStill(viewer_.gallery);
    history_.commit();
}

void Curator::undo() {
    if (!history_.canUndo()) viewer_.tell("There is nothing to undo.");
    history_.undo();
}

void Curator::redo() {
    if (!history_.canRedo()) viewer_.tell("There is nothing to redo.");
    history_.redo();
}

/// The camera swings about a pose's target, so that is as far away as the work in view.
void Curator::addPose(bool newShot) {
    constexpr double kSecondsForEachPose = 3;
    if (viewer_.frame.camera.world || viewer_.frame.fullscreenCanvas) {
        viewer_.tell("A path is recorded in the hall.");
        return;
    }
    const core::Camera camera = viewer_.shown().camera;
    const auto work = viewer_.show.inView(camera);
    const double metres = work ? glm::distance(camera.roundedEye(), viewer_.gallery.exhibits[*work].box.centre) : 4;
    std::vector<show::Shot>& shots = history_.draft().shots;
    if (newShot || shots.empty()) shots.push_back({.seconds = kSecondsForEachPose});
    show::Shot& shot = shots.back();
    shot.path.push_back(
        {studio::toThousandths(camera.eye), studio::toThousandths(camera.ahead(std::max(metres, 0.5)))});
    if (shot.path.size() > 2) shot.seconds = std::min(shot.seconds + kSecondsForEachPose, 3600.0);
    viewer_.tell(fmt::format("Pose {} of shot {}. F6 plays it, and Ctrl+S saves it.", shot.path.size(), shots.size()));
    commit();
}

void Curator::playShot() {
    const std::vector<show::Shot>& shots = history_.draft().shots;
    if (shots.empty()) {
        viewer_.tell("There is no shot to play. F5 adds a pose to one.");
        return;
    }
    viewer_.startTour({&shots.back(), 1});
    playingUntil_ = shots.back().seconds;
}

void Curator::noteTunings() {
    for (size_t i = 0; i < viewer_.gallery.exhibits.size(); ++i) {
        const studio::Exhibit& work = viewer_.gallery.exhibits[i];
        const show::Tuning& tuning = viewer_.frame.tunings[i];
        const bool differs = tuning.values != work.tuning.values || tuning.light != work.tuning.light;
        if (work.origin.file == studio::builtInGallery() || !differs) {
            if (work.error.empty()) tuned_.erase(work.id());
        } else {
            tuned_[work.id()] = tuning.values != work.tuning.values && tuning.values != kept_[work.id()];
        }
    }
}

ShowChanges Curator::changes() const {
    ShowChanges all{history_};
    for (size_t i = 0; i < viewer_.gallery.exhibits.size(); ++i) {
        const studio::Exhibit& work = viewer_.gallery.exhibits[i];
        all.adjustments[work.id()] = player::Adjustment::of(work, viewer_.frame.tunings[i]);
    }
    return all;
}

void Curator::save(Saving how) {
    commit();
    const bool quitting = std::exchange(question, Question::None) == Question::Quit;
    const auto isBuiltIn = [](const studio::Exhibit& work) { return work.origin.file == studio::builtInGallery(); };
    if (!file_.exists() && std::ranges::all_of(viewer_.gallery.exhibits, isBuiltIn) && history_.isSaved() &&
        !viewer_.showsArranging()) {
        settings_.keepTunings();
        return;
    }
    if (doubt()) {
        question = Question::WhichWork;
        return;
    }
    if (how == Saving::Carefully && file_.hasChangedOnDisk()) {
        question = Question::ChangedOnDisk;
        return;
    }
    try {
        how == Saving::AsNew || !file_.exists() ? file_.saveAsNew(changes()) : file_.update(changes());
    } catch (const std::exception& fault) {
        viewer_.complain("Not saved. " + core::messageOf(fault));
        if (file_.exists()) question = Question::SaveFailed;
        return;
    }
    history_.markSaved(viewer_.gallery);
    for (size_t i = 0; i < viewer_.gallery.exhibits.size(); ++i) {
        const studio::Exhibit& work = viewer_.gallery.exhibits[i];
        // In the hall, the light follows the file from now on. A work alone has the light of its own file.
        if (!viewer_.gallery.soloWork()) viewer_.frame.tunings[i].light = work.tuning.light;
        if (work.error.empty()) kept_[work.id()] = viewer_.frame.tunings[i].values;
    }
    viewer_.carried.reset();
    viewer_.tell("Saved " + file_.path().string() +
                 (awaited().empty() ? "" : ", but for the changes to " + awaited()[0].name + ", which is missing"));
    settings_.forgetUsersWorks();
    toRead_ = file_.path();
    viewer_.over = quitting;
}

bool Curator::isSaved() const { return history_.isSaved() && tuned_.empty() && !file_.lacksOptions(); }

std::vector<show::WorkId> Curator::awaited() const {
    std::vector<show::WorkId> ids;
    for (const auto& [id, hints] : history_.draft().works) {
        if ((hints != history_.stored().works.at(id) || tuned_.contains(id)) && !viewer_.gallery.find(id))
            ids.push_back(id);
    }
    return ids;
}

void Curator::openOffered() {
    if (offered_) file_.open(*offered_);
    toRead_ = offered_;
    question = Question::None;
}

std::optional<std::pair<show::WorkId, std::vector<size_t>>> Curator::doubt() const {
    for (const show::WorkId& id : awaited()) {
        std::vector<size_t> exhibits;
        for (const show::WorkId& candidate : tracker_.candidatesFor(id)) {
            if (const auto exhibit = viewer_.gallery.find(candidate)) exhibits.push_back(*exhibit);
        }
        if (!exhibits.empty()) return std::pair(id, exhibits);
    }
    return std::nullopt;
}

void Curator::decide(const show::WorkId& id, std::optional<size_t> exhibit) {
    question = Question::None;
    if (exhibit) {
        tracker_.decide(id, viewer_.gallery.exhibits[*exhibit].id());
        toRead_ = viewer_.gallery.exhibits[*exhibit].origin.file;
        return;
    }
    history_.forget(id);
    tuned_.erase(id);
    if (doubt()) question = Question::WhichWork;
}

bool Curator::mayQuit() {
    noteTunings();
    const bool losesNothing =
        history_.isSaved() && std::ranges::none_of(tuned_, [](const auto& work) { return work.second; });
    return losesNothing || std::exchange(question, Question::Quit) == Question::Quit;
}

void Curator::reloaded() {
    history_.rebase(studio::Arrangement::of(viewer_.gallery));
    shown_ = history_.stored();
    noteTunings();
    file_.reloaded(!history_.isSaved());
    if (doubt()) question = Question::WhichWork;
}

std::optional<studio::Gallery> Curator::update() {
    constexpr auto kRest = std::chrono::milliseconds(250);
    if (!viewer_.tour) playingUntil_.reset();
    if (playingUntil_ && viewer_.frame.time >= *playingUntil_) {
        viewer_.frame.time = 0.9999 * *playingUntil_;
        viewer_.leaveTour();
    }

    noteTunings();
    studio::Arrangement& draft = history_.draft();
    shown_.shots = draft.shots;
    if (draft == shown_ || viewer_.gallery.soloWork()) return std::nullopt;
    if (history_.isEditing()) {
        if (draft != lastDraft_) lastChange_ = Clock::now();
        lastDraft_ = draft;
        if (Clock::now() - lastChange_ < kRest) return std::nullopt;
        draft.keepOthersStill(viewer_.gallery);
    }
    shown_ = draft;
    studio::Gallery gallery = viewer_.gallery;
    draft.applyTo(gallery);
    gallery.warnings.clear();
    studio::arrange(gallery);
    return gallery;
}

}  // namespace app
