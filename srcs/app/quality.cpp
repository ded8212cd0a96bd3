#include "app/quality.hpp"

#include "gl/context.hpp"

namespace app {

render::Quality qualityFor(const Options& options) {
    return options.quality.value_or(gl::isSoftware() ? render::kLow : render::kMedium);
}

}  // namespace app
