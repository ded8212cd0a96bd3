// The gallery file that the arranging mode saves into. A show with one gallery file of the user's has that changed in
// place. Any other gets a new one, which describes all of it.
#pragma once

#include "app/options.hpp"
#include "scene/curating/edit_history.hpp"

namespace app {

class ShowFile {
public:
    /// Once it has saved, the options' paths are those that open the saved show.
    ShowFile(Options& options, const scene::Gallery& shown);

    /// Where `save` would write.
    const std::filesystem::path& path() const { return path_; }
    bool exists() const { return exists_; }

    /// Call it when the show has been read again. Unsaved changes were made to the file as it was before.
    void reloaded(bool unsaved);
    bool hasChangedOnDisk() const;

    /// Changes in the file, as it is now, only what the history's draft has changed.
    void update(const scene::EditHistory& history);
    /// Never over another file. Each work gets the values of its tuning.
    void saveAsNew(const scene::Arrangement& arrangement, const std::vector<scene::Tuning>& tunings);

private:
    std::filesystem::path freeName() const;

    Options& options_;
    const scene::Gallery& shown_;
    std::filesystem::path path_;
    bool exists_ = false;
    std::optional<std::string> known_;  // its bytes, when it last agreed with the window
};

}  // namespace app
