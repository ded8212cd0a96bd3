#include <SDL.h>

#include <csignal>

#include "app/commands/commands.hpp"
#include "app/viewer/viewer.hpp"
#include "base/atomic_file.hpp"

namespace app {

int walk(const Options& options) {
    constexpr int kIdleMilliseconds = 50;
    std::signal(SIGPIPE, SIG_IGN);  // nobody may be reading what F3 prints
    base::onInterruption("");       // so that no save leaves its temporary file behind
    for (Viewer viewer(options); !viewer.isOver(); viewer.tick()) {
        if (viewer.isIdle()) SDL_WaitEventTimeout(nullptr, kIdleMilliseconds);
    }
    return 0;
}

}  // namespace app
