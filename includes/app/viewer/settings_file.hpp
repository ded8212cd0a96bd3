// What the window remembers from one start to the next, in shaderpixel/settings.json of the configuration folder.
#pragma once

#include "app/viewer/viewer_state.hpp"
#include "scene/adjustment.hpp"

namespace app {

class SettingsFile {
public:
    /// Gives the visit what is stored, except where the command line says otherwise. A file that cannot be read is a
    /// warning, and is never written over.
    SettingsFile(const Options& options, ViewerState& viewer);

    /// Stores those of the controls that have changed since the last call.
    void keepControls();
    void keepTuning(size_t exhibit);
    /// To a work that has joined the gallery.
    void restoreTuning(size_t exhibit);

private:
    const Options& options_;
    ViewerState& viewer_;
    std::map<std::string, float> controls_;
    std::map<std::string, scene::Adjustment> works_;
};

}  // namespace app
