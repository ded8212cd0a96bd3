#include <csignal>

#include "app/desktop/commands/commands.hpp"
#include "app/desktop/window/viewer.hpp"
#include "studio/files/atomic_file.hpp"

namespace app {
namespace {

int walk(const WalkOptions& options) {
    constexpr int kIdleMilliseconds = 50;
    std::signal(SIGPIPE, SIG_IGN);  // nobody may be reading what F3 prints
    studio::onInterruption("");     // so that no save leaves its temporary file behind
    for (Viewer viewer(options); !viewer.isOver(); viewer.tick()) {
        if (viewer.isIdle()) SDL_WaitEventTimeout(nullptr, kIdleMilliseconds);
    }
    return 0;
}

}  // namespace

void declareWalk(Command& command) {
    WalkOptions& options = command.runs<WalkOptions>(walk);
    options.arguments = command.words();
    std::error_code ignored;
    options.workingFolder = std::filesystem::current_path(ignored);
    declareView(command, options.show);
    declareMotion(command, options.motion);
    command.flag("--fullscreen", "Start in full screen", options.fullScreen);
    command.flag("--kiosk", "Go back to the tour when left alone, and save nothing", options.kiosk);
    command.number("--idle", "SECONDS", "Before a kiosk does that (60)", options.idleSeconds, 1, 1e6);
    command.needs("--kiosk");
    command.number("--sensitivity", "N", "Mouse sensitivity (1)", options.controls.sensitivity, 0.05, 20);
    command.flag("--invert-y", "Moving the mouse forward looks down", options.controls.invertY);
    command.flag("--drag-look", "Never capture the mouse; drag to look", options.controls.dragToLook);
    command.flag("--mute", "Start --audio and the works' own sound muted", options.mute);
    command.flag("--listen", "The works hear the microphone, or the system's default input", options.show.listen);
    command.excludes("--audio");
    command.flag("--census", "Each second, print the frames drawn, the OpenGL objects and the peak MB", options.census);
    command.beforeRunning([&] {
        for (const std::string key : {"sensitivity", "fov"}) {
            if (command.given("--" + key)) options.overriddenSettings.insert(key);
        }
    });
}

}  // namespace app
