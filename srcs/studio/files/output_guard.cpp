#include "studio/files/output_guard.hpp"

#include <sys/stat.h>

#include "core/error.hpp"
#include "studio/files/atomic_file.hpp"

namespace studio {

OutputGuard::OutputGuard(const std::set<std::filesystem::path>& inputs) {
    for (const std::filesystem::path& input : inputs) {
        if (struct stat status{}; stat(input.c_str(), &status) == 0) inputs_[{status.st_dev, status.st_ino}] = input;
    }
}

void OutputGuard::check(const std::filesystem::path& output) const {
    struct stat status{};
    if (stat(output.c_str(), &status) != 0) return;
    checkReplaceable(output);
    const auto input = inputs_.find({status.st_dev, status.st_ino});
    if (input == inputs_.end()) return;
    throw core::Error({output},
                      fmt::format("this would replace {}, which is an input of the same run; give -o another name",
                                  input->second.string()));
}

}  // namespace studio
