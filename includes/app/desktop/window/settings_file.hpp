// What the window remembers from one start to the next, in shaderpixel/settings.json of the configuration folder.
#pragma once

#include "app/desktop/window/viewer_state.hpp"

namespace app {

class SettingsFile {
public:
    /// Gives the visit what is stored, except where the command line says otherwise. A value that cannot be used gets a
    /// warning, and the rest are read. A file that cannot be read is never written over.
    SettingsFile(const WalkOptions& options, ViewerState& viewer);

    /// The two `keep` functions store only what has changed since the file was read or last saved.
    void keepControls();
    void keepTuning(size_t exhibit);
    /// A stored light would override one that the arranging mode has placed.
    void forgetReplacedLights();
    /// Gives the stored tuning to a work that has joined the gallery.
    void restoreTuning(size_t exhibit);

private:
    /// What the file has for a work, as far as this window knows.
    struct Stored {
        std::map<std::string, std::vector<double>> values;
        std::optional<glm::vec3> light;
    };

    std::string keyOf(const studio::Exhibit& exhibit) const;
    bool isAssigned(const studio::Exhibit& work, const std::string& parameter) const;

    const WalkOptions& options_;
    ViewerState& viewer_;
    std::map<std::string, float> controls_;
    std::map<std::string, Stored> works_;
};

}  // namespace app
