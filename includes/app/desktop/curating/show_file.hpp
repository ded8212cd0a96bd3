// The gallery file that the arranging mode saves into. A show with one gallery file of the user's has that changed in
// place. Any other gets a new one, which describes all of it.
#pragma once

#include "studio/curate/edit_history.hpp"
#include "studio/import/selection.hpp"

namespace app {

class ShowFile {
public:
    /// After a save, the selection's paths are those that open the saved show.
    ShowFile(studio::Selection& selection, const studio::Gallery& shown);

    /// The file that a save would write.
    const std::filesystem::path& path() const { return path_; }
    bool exists() const { return exists_; }

    /// Call it when the show has been read again. Unsaved changes were made to the file as it was before.
    void reloaded(bool unsaved);
    bool hasChangedOnDisk() const;

    /// Changes in the file, as it is now, only what the history's draft has changed.
    void update(const studio::EditHistory& history);
    /// Writes a new gallery file, never over another file. Each work gets the values of its tuning.
    void saveAsNew(const studio::Arrangement& arrangement, const std::vector<show::Tuning>& tunings);

private:
    std::filesystem::path freeName() const;

    studio::Selection& selection_;
    const studio::Gallery& shown_;
    std::filesystem::path path_;
    bool exists_ = false;
    std::optional<std::string> known_;  // its bytes, when it last agreed with the window
};

}  // namespace app
