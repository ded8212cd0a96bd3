#include <SDL.h>

#include "app/commands/commands.hpp"
#include "app/viewer/viewer.hpp"

namespace app {

int walk(const Options& options) {
    constexpr int kIdleMilliseconds = 50;
    for (Viewer viewer(options); !viewer.isOver(); viewer.tick()) {
        if (viewer.isIdle()) SDL_WaitEventTimeout(nullptr, kIdleMilliseconds);
    }
    return 0;
}

}  // namespace app
