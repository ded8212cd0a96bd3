#include "app/desktop/curating/curator.hpp"

#include "studio/layout/layout.hpp"
#include "studio/layout/placing.hpp"

namespace app {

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

void Curator::save(Saving how) {
    commit();
    const bool quitting = std::exchange(question, Question::None) == Question::Quit;
    if (how == Saving::Carefully && file_.hasChangedOnDisk()) {
        question = Question::ChangedOnDisk;
        return;
    }
    try {
        if (how == Saving::AsNew || !file_.exists()) {
            file_.saveAsNew(history_.draft(), viewer_.frame.tunings);
        } else {
            file_.update(history_);
        }
    } catch (const std::exception& fault) {
        viewer_.complain("Not saved. " + core::messageOf(fault));
        if (file_.exists()) question = Question::SaveFailed;
        return;
    }
    history_.markSaved();
    saved_ = file_.path();
    viewer_.tell("Saved " + file_.path().string());
    viewer_.over = quitting;
}

bool Curator::mayQuit() { return history_.isSaved() || std::exchange(question, Question::Quit) == Question::Quit; }

void Curator::reloaded() {
    shown_ = studio::Arrangement::of(viewer_.gallery);
    history_.rebase(shown_);
    file_.reloaded(!history_.isSaved());
}

std::optional<studio::Gallery> Curator::update() {
    constexpr auto kRest = std::chrono::milliseconds(250);
    if (!viewer_.tour) playingUntil_.reset();
    if (playingUntil_ && viewer_.frame.time >= *playingUntil_) {
        viewer_.frame.time = 0.9999 * *playingUntil_;
        viewer_.leaveTour();
    }

    studio::Arrangement& draft = history_.draft();
    shown_.shots = draft.shots;
    if (draft == shown_) return std::nullopt;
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
