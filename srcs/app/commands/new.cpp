#include <fmt/core.h>

#include "app/commands/commands.hpp"
#include "app/option_values.hpp"
#include "base/atomic_file.hpp"
#include "base/files.hpp"

namespace app {

int writeStarter(const Options& options) {
    parseChoice("new", options.starter, {"solid", "volume", "glass", "window", "canvas", "post"});
    const base::AtomicFile draft(options.output);
    draft.write(base::readText(base::dataFolder() / "shaders/starters" / (options.starter + ".glsl"), 1));
    if (!draft.publishAsNew(options.output))
        throw base::Error({options.output}, "it exists already, and is left as it is");
    fmt::print(stderr, "Wrote {}. Open it in shaderpixel{} and in an editor: each save shows at once.\n",
               options.output.string(), options.starter == "post" ? " --post" : "");
    return 0;
}

}  // namespace app
