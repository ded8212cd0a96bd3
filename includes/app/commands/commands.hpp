// The commands, one file each. Each returns the exit status.
#pragma once

#include "app/options.hpp"

namespace app {

int walk(const Options& options);
int renderFiles(const Options& options);
int check(const Options& options);
int tryOne(const Options& options);
int list(const Options& options);
int writeStarter(const Options& options);
int pack(const Options& options);
int exportMesh(Options options);
int bench(const Options& options);

}  // namespace app
