#include <csignal>

#include "app/desktop/commands/commands.hpp"

#ifdef __GLIBC__
#include <malloc.h>
#endif

int main(int argc, char** argv) try {
#ifdef __GLIBC__
    mallopt(M_MMAP_THRESHOLD, 1 << 18);  // A freed texture then goes back to the system.
#endif
    std::signal(SIGXFSZ, SIG_IGN);  // A write past the limit on a file's size then fails with an error message.
    return app::runCommandLine(
        {argv, argv + argc},
        {{"", "A museum whose works are shaders. Without a subcommand, walk the gallery.", app::declareWalk},
         {"render", "Draw a picture or a film; needs no display", app::declareRender},
         {"pack", "Copy a show into a folder that stands alone", app::declarePack},
         {"export", "Write a solid or a glass as a mesh", app::declareExport},
         {"new", "Write a short exhibit to start from", app::declareNew},
         {"check", "Load, compile and try every exhibit", app::declareCheck},
         {"try", "", app::declareTry},
         {"list", "Name the exhibits", app::declareList},
         {"bench", "Time the window's frames; needs no display", app::declareBench}});
} catch (const core::UsageError& fault) {
    core::report(fault.what());
    return 2;
} catch (const std::exception& fault) {
    core::report(core::messageOf(fault));
    return 1;
}
