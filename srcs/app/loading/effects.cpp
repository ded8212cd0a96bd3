#include "app/loading/effects.hpp"

#include "app/loading/trial.hpp"
#include "base/files.hpp"
#include "scene/hall/layout.hpp"

#include <algorithm>

namespace app {

namespace fs = std::filesystem;

std::vector<fs::path> builtInEffects() {
    std::vector<fs::path> files{fs::directory_iterator(base::dataFolder() / "shaders/post"), {}};
    std::ranges::sort(files);
    return files;
}

Effect readEffect(const fs::path& file) {
    for (const fs::path& builtIn : builtInEffects()) {
        if (builtIn.stem() == file && !fs::is_regular_file(file)) return readEffect(builtIn);
    }
    scene::Gallery gallery;
    gallery.exhibits = scene::Exhibit::namedIn(file);
    const scene::Exhibit& exhibit = gallery.exhibits[0];
    if (!exhibit.error.empty()) throw base::Error::worded(exhibit.error);
    const glsl::CanvasPasses& passes = exhibit.source.passes;
    if (!exhibit.kind().flat || (passes.size() > 1 && passes[0].numberedSamplers.empty()))
        throw base::Error({file}, "--post takes a canvas without buffers, or an ISF filter");
    scene::isolate(gallery, 0);
    return std::make_shared<scene::Gallery>(std::move(gallery));
}

Effect loadEffect(const Options& options, const fs::path& file) {
    Effect effect = readEffect(file);
    const scene::Exhibit& exhibit = effect->exhibits[0];
    const Verdict verdict = Trial(options, exhibit, exhibit.tuning, options.time).wait();
    if (!verdict.error.empty()) throw base::Error::worded(verdict.error);
    return effect;
}

}  // namespace app
