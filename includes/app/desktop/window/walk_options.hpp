// What the command line asks of the window.
#pragma once

#include "app/desktop/commands/shared_options.hpp"
#include "app/desktop/window/controls.hpp"

namespace app {

struct WalkOptions {
    std::vector<std::string> arguments;   ///< the program first, to start it again
    std::filesystem::path workingFolder;  ///< as it was at the start, since it may be removed later
    studio::ShowOptions show;
    MotionOptions motion;
    Controls controls;
    std::set<std::string> overriddenSettings;  ///< the keys of the settings file that the command line gives too
    bool fullScreen = false;
    bool mute = false;
    bool census = false;
    bool kiosk = false;
    double idleSeconds = 60;
};

}  // namespace app
