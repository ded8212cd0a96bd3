#include "app/quality.hpp"

#include "gl/context.hpp"

namespace app {

render::Quality qualityFor(const Options& options) {
    const bool software = gl::rendererName().starts_with("llvmpipe");
    return options.quality.value_or(software ? render::kLow : render::kMedium);
}

}  // namespace app
