// The commands, one file each. Each returns the exit status.
#pragma once

#include "app/options.hpp"

namespace render {
class Renderer;
}

namespace app {

int walk(const Options& options);
int renderFiles(const Options& options);
int check(const Options& options);
int tryOne(const Options& options);
int list(const Options& options);
int writeStarter(const Options& options);
int bench(const Options& options);

/// Prints the error of each work that has failed, and returns the exit status that they call for.
int reportFailures(const render::Renderer& renderer);

}  // namespace app
