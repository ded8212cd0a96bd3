#include <csignal>

#include "app/commands/commands.hpp"
#include "gl/context.hpp"

namespace {

int run(const app::Options& options) {
    if (options.noOptimiser) gl::stopOptimiser();
    switch (options.command) {
        case app::Command::Walk: return app::walk(options);
        case app::Command::Render: return app::renderFiles(options);
        case app::Command::Check: return app::check(options);
        case app::Command::Try: return app::tryOne(options);
        case app::Command::List: return app::list(options);
        case app::Command::New: return app::writeStarter(options);
        case app::Command::Pack: return app::pack(options);
        case app::Command::Export: return app::exportMesh(options);
        case app::Command::Bench: return app::bench(options);
    }
    return 2;
}

}  // namespace

int main(int argc, char** argv) {
    std::signal(SIGXFSZ, SIG_IGN);  // a write past the file size limit then fails with an error message
    try {
        const auto options = app::parseOptions(argc, argv);
        return options ? run(*options) : 0;
    } catch (const base::UsageError& fault) {
        base::report(fault.what());
        return 2;
    } catch (const std::exception& fault) {
        base::report(base::messageOf(fault));
        return 1;
    }
}
