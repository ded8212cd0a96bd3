#include "studio/import/effects.hpp"

#include "studio/layout/layout.hpp"

namespace studio {

namespace fs = std::filesystem;

std::vector<fs::path> builtInEffects() {
    std::vector<fs::path> files{fs::directory_iterator(dataFolder() / "shaders/post"), {}};
    std::ranges::sort(files);
    return files;
}

Gallery readEffect(const fs::path& file) {
    for (const fs::path& builtIn : builtInEffects()) {
        if (builtIn.stem() == file && !fs::is_regular_file(file)) return readEffect(builtIn);
    }
    Gallery gallery;
    gallery.exhibits = Exhibit::namedIn(pathOnDisk(file));
    const Exhibit& exhibit = gallery.exhibits[0];
    if (!exhibit.error.empty()) throw core::Error::worded(exhibit.error);
    const show::CanvasPasses& passes = exhibit.source.passes;
    if (!exhibit.kind().flat || (passes.size() > 1 && passes[0].numberedSamplers.empty()))
        throw core::Error({file}, "--post takes a canvas without buffers, or an ISF filter");
    isolate(gallery, 0);
    return gallery;
}

}  // namespace studio
