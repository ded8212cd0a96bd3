// What the window remembers from one start to the next, in shaderpixel/settings.json of the configuration folder.
#pragma once

#include "app/desktop/window/settings_store.hpp"
#include "app/desktop/window/viewer_state.hpp"

namespace app {

class SettingsFile {
public:
    /// Gives the visit what is stored, except where the command line says otherwise. A value that cannot be used gets a
    /// warning, and the rest are read. A file that cannot be read is never written over.
    SettingsFile(const WalkOptions& options, ViewerState& viewer);

    /// The two `keep` functions store only what has changed since the file was read or last saved.
    void keepControls();
    /// Of all the works on show. Only the built-in gallery is saved this way.
    void keepTunings();
    /// Removes what the first release stored for the user's works on show, once their gallery file has it.
    void forgetUsersWorks();
    /// Gives the stored tuning to a work that has joined the gallery.
    void restoreTuning(size_t exhibit);

private:
    /// What the file has for a work, as far as this window knows.
    struct Stored {
        std::map<std::string, std::vector<double>> values;
        std::optional<glm::vec3> light;
    };

    Stored storedAfter(size_t exhibit, SettingsStore::Edits& edits);
    std::string keyOf(const studio::Exhibit& exhibit) const;
    bool isAssigned(const studio::Exhibit& work, const std::string& parameter) const;

    const WalkOptions& options_;
    ViewerState& viewer_;
    std::map<std::string, float> controls_;
    std::map<std::string, Stored> works_;
};

}  // namespace app
