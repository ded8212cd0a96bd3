#include "app/desktop/commands/commands.hpp"
#include "studio/files/atomic_file.hpp"

namespace app {
namespace {

struct NewOptions {
    std::string starter;
    std::filesystem::path output;
};

int writeStarter(const NewOptions& options) {
    std::vector<std::string> starters;
    for (const auto& file : std::filesystem::directory_iterator(studio::dataFolder() / "shaders/starters"))
        starters.push_back(file.path().stem());
    std::ranges::sort(starters);
    parseChoice("new", options.starter, starters);
    const studio::AtomicFile draft(options.output);
    draft.write(studio::readText(studio::dataFolder() / "shaders/starters" / (options.starter + ".glsl"), 1));
    if (!draft.publishAsNew(options.output))
        throw core::Error({options.output}, "it exists already, and is left as it is");
    fmt::print(stderr, "Wrote {}. Open it in shaderpixel{} and in an editor: each save shows at once.\n",
               options.output.string(), options.starter == "post" ? " --post" : "");
    return 0;
}

}  // namespace

void declareNew(Command& command) {
    NewOptions& options = command.runs<NewOptions>(writeStarter);
    command.argument("KIND", "solid, volume, glass, window, canvas or post", false,
                     [&](Text, Text kind) { options.starter = kind; });
    command.argument("FILE", "It must not exist yet", false, [&](Text, Text file) { options.output = file; });
}

}  // namespace app
