// Edits to a show while it is on view: their history, the camera paths that are recorded, and saving.
#pragma once

#include "app/desktop/curating/show_file.hpp"
#include "app/desktop/window/viewer_state.hpp"
#include "studio/curate/handles.hpp"

namespace app {

class Curator {
public:
    /// What the user must answer before anything is lost.
    enum class Question { None, ChangedOnDisk, SaveFailed, Quit };
    enum class Saving { Carefully, Merging, AsNew };

    Curator(studio::Selection& selection, ViewerState& viewer) : viewer_(viewer), file_(selection, viewer.gallery) {}

    studio::EditHistory& history() { return history_; }
    const ShowFile& file() const { return file_; }

    /// The next three functions read and change the history's draft.
    studio::PlacementHints& hintsOf(size_t exhibit);
    studio::Placing placingOf(size_t exhibit);
    void place(size_t exhibit, const studio::Placing& before, const studio::Placing& after);

    /// Ends an edit, if there has been one.
    void commit();
    void undo();
    void redo();

    /// Adds the camera's pose to the last shot, or to a new one.
    void addPose(bool newShot);
    void playShot();

    void save(Saving how);
    /// The file that has been saved since the last call.
    std::optional<std::filesystem::path> takeSaved() { return std::exchange(saved_, {}); }

    /// False if there are unsaved changes, and the user has not been asked about them yet.
    bool mayQuit();

    /// Call it when the viewer's gallery has been read again from its files.
    void reloaded();
    /// Call it once a frame, and put what it returns on show. During an edit the hall follows only once the hand rests,
    /// since all its light must be worked out again.
    std::optional<studio::Gallery> update();

    Question question = Question::None;

private:
    using Clock = std::chrono::steady_clock;

    ViewerState& viewer_;
    ShowFile file_;
    studio::EditHistory history_{studio::Arrangement::of(viewer_.gallery)};
    studio::Arrangement shown_ = history_.draft();
    studio::Arrangement lastDraft_ = shown_;
    Clock::time_point lastChange_;
    std::optional<std::filesystem::path> saved_;
    std::optional<double> playingUntil_;  // on the clock
};

}  // namespace app
