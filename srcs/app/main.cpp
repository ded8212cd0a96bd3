#include <cstdio>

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
        case app::Command::Bench: return app::bench(options);
    }
    return 2;
}

int fail(const char* message, int status) {
    std::fprintf(stderr, "%s\n", message);
    return status;
}

}  // namespace

int main(int argc, char** argv) {
    try {
        const auto options = app::parseOptions(argc, argv);
        return options ? run(*options) : 0;
    } catch (const base::UsageError& fault) {
        return fail(fault.what(), 2);
    } catch (const base::Error& fault) {
        return fail(fault.what(), 1);
    } catch (const std::exception& fault) {
        return fail(base::describe({}, "error", fault.what()).c_str(), 1);
    }
}
