// No output replaces an input of the same run.
#pragma once

#include "core/prelude.hpp"

namespace studio {

class OutputGuard {
public:
    explicit OutputGuard(const std::set<std::filesystem::path>& inputs);

    /// Throws if the file is an input, by whatever path or link, or cannot be replaced.
    void check(const std::filesystem::path& output) const;

private:
    std::map<std::pair<uint64_t, uint64_t>, std::filesystem::path> inputs_;  // by device and inode
};

}  // namespace studio
