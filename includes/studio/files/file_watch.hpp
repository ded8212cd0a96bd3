// Detects saved files by polling their metadata, which works with every editor and file system.
#pragma once

#include "core/prelude.hpp"

namespace studio {

using Paths = std::set<std::filesystem::path>;

/// A file's metadata, which differs after each save. All zero for a missing file.
using Stamp = std::array<int64_t, 3>;
Stamp stampOf(const std::filesystem::path& path);

class FileWatch {
public:
    /// Replaces the watched paths, which need not exist. A folder changes when an entry is added, removed or renamed.
    void watch(const Paths& paths);

    /// The changed paths, debounced by a tenth of a second so that a file still being written is not reported.
    Paths changes();

private:
    std::map<std::filesystem::path, Stamp> stamps_;
    Paths changed_;
    std::chrono::steady_clock::time_point looked_;
};

}  // namespace studio
