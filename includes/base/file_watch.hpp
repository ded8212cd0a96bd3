// Tells when files have been saved. It compares their stamps, which serves for every editor and file system.
#pragma once

#include <array>
#include <chrono>
#include <filesystem>
#include <map>
#include <set>

namespace base {

using Paths = std::set<std::filesystem::path>;

/// It differs after each save. All zero for a missing file.
using Stamp = std::array<int64_t, 3>;
Stamp stampOf(const std::filesystem::path& path);

class FileWatch {
public:
    /// These from now on, which need not exist. A folder changes when a name in it does.
    void watch(const Paths& paths);

    /// Those that have changed, once none has for a tenth of a second: a file that is still growing is not reported.
    Paths changes();

private:
    std::map<std::filesystem::path, Stamp> stamps_;
    Paths changed_;
    std::chrono::steady_clock::time_point looked_;
};

}  // namespace base
