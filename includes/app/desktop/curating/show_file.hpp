// The gallery file that Save writes. A show with one gallery file of the user's has that changed in place, unless it is
// read-only. Any other gets a new one, which describes all of it.
#pragma once

#include "player/walk/adjustment.hpp"
#include "studio/curate/edit_history.hpp"
#include "studio/curate/work_tracker.hpp"
#include "studio/import/loaded_show.hpp"

namespace app {

/// All that the window has changed about its show.
struct ShowChanges {
    const studio::EditHistory& history;
    std::map<show::WorkId, player::Adjustment> adjustments{};
};

class ShowFile {
public:
    /// After a save, the options are those that open the saved show.
    ShowFile(studio::ShowOptions& options, const studio::Gallery& shown, studio::WorkTracker& tracker);

    /// The file that a save would write.
    const std::filesystem::path& path() const { return path_; }
    bool exists() const { return exists_; }
    /// Whether the command line gives the show values or works that the file lacks.
    bool lacksOptions() const;

    /// Call it when the show has been read again. Unsaved changes were made to the file as it was before.
    void reloaded(bool unsaved);
    bool hasChangedOnDisk() const;

    /// Changes in the file, as it is now, only what the window has changed.
    void update(const ShowChanges& changes);
    /// Writes a new gallery file, never over another file.
    void saveAsNew(const ShowChanges& changes);
    /// From the next reading on, the show is that file's.
    void open(const std::filesystem::path& file) { options_.selection.paths = {file}; }

private:
    studio::Gallery readStored() const;
    std::filesystem::path freeName() const;
    void adopt(const std::filesystem::path& file);

    studio::ShowOptions& options_;
    const studio::Gallery& shown_;
    studio::WorkTracker& tracker_;
    std::filesystem::path path_;
    bool exists_ = false;
    std::optional<std::string> known_;  // its bytes, when it last agreed with the window
};

}  // namespace app
