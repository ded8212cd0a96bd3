#include <fmt/format.h>

#include <algorithm>

#include "app/commands/commands.hpp"
#include "app/option_values.hpp"
#include "base/atomic_file.hpp"
#include "base/files.hpp"

namespace app {

int writeStarter(const Options& options) {
    std::vector<std::string> starters;
    for (const auto& file : std::filesystem::directory_iterator(base::dataFolder() / "shaders/starters"))
        starters.push_back(file.path().stem());
    std::ranges::sort(starters);
    parseChoice("new", options.starter, starters);
    const base::AtomicFile draft(options.output);
    draft.write(base::readText(base::dataFolder() / "shaders/starters" / (options.starter + ".glsl"), 1));
    if (!draft.publishAsNew(options.output))
        throw base::Error({options.output}, "it exists already, and is left as it is");
    fmt::print(stderr, "Wrote {}. Open it in shaderpixel{} and in an editor: each save shows at once.\n",
               options.output.string(), options.starter == "post" ? " --post" : "");
    return 0;
}

}  // namespace app
