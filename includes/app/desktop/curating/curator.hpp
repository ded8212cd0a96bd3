// Edits to a show while it is on view: their history, the camera paths that are recorded, and the one Save.
#pragma once

#include "app/desktop/curating/show_file.hpp"
#include "app/desktop/window/settings_file.hpp"
#include "studio/curate/handles.hpp"

namespace app {

class Curator {
public:
    /// What the user must answer before anything is lost.
    enum class Question { None, ChangedOnDisk, SaveFailed, Quit, OpenSaved, WhichWork };
    enum class Saving { Carefully, Merging, AsNew };

    Curator(studio::ShowOptions& options, ViewerState& viewer, studio::WorkTracker& tracker, SettingsFile& settings);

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

    /// The built-in gallery's tuning goes into the settings, unless that gallery is being arranged.
    void save(Saving how);
    /// Whether the show's files have all that the window shows.
    bool isSaved() const;
    /// The works that have unsaved changes, and are missing from the show's files just now.
    std::vector<show::WorkId> awaited() const;

    /// A saved show that has the same works as this one.
    const std::optional<std::filesystem::path>& offered() const { return offered_; }
    void openOffered();
    /// An awaited work, and the indices of the works that it may have become.
    std::optional<std::pair<show::WorkId, std::vector<size_t>>> doubt() const;
    /// Without an exhibit, the awaited work's changes are given up.
    void decide(const show::WorkId& id, std::optional<size_t> exhibit);

    /// The gallery file for whose sake the show must be read again, if there has been one since the last call.
    std::optional<std::filesystem::path> takeFileToRead() { return std::exchange(toRead_, {}); }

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

    void noteTunings();
    ShowChanges changes() const;

    ViewerState& viewer_;
    studio::WorkTracker& tracker_;
    SettingsFile& settings_;
    ShowFile file_;
    studio::EditHistory history_{studio::Arrangement::of(viewer_.gallery)};
    studio::Arrangement shown_ = history_.draft();
    studio::Arrangement lastDraft_ = shown_;
    Clock::time_point lastChange_;
    /// The user's works whose tuning differs from the show's, each with whether quitting would lose a value. A light
    /// that a visitor has carried about is not worth a question.
    std::map<show::WorkId, bool> tuned_;
    /// Their values at the start or at the last save, which the settings or the show's file have.
    std::map<show::WorkId, std::map<std::string, glm::vec4>> kept_;
    std::optional<std::filesystem::path> offered_;
    std::optional<std::filesystem::path> toRead_;
    std::optional<double> playingUntil_;  // on the clock
};

}  // namespace app
