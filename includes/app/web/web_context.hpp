// The page's WebGL 2 context, which its script has made on the canvas #view.
#pragma once

namespace app {

/// Makes the context current, and fills in its `Caps`. Call it again when a lost context has been restored.
void beginWebContext();

/// Whether the browser draws on the processor.
bool drawsWithoutGpu();

}  // namespace app
