#include "app/output_guard.hpp"

#include <fmt/format.h>
#include <sys/stat.h>

#include "base/atomic_file.hpp"

namespace app {

OutputGuard::OutputGuard(const LoadedScene& loaded) {
    for (const std::filesystem::path& input : loaded.inputs) {
        if (struct stat status{}; stat(input.c_str(), &status) == 0) inputs_[{status.st_dev, status.st_ino}] = input;
    }
}

void OutputGuard::check(const std::filesystem::path& output) const {
    struct stat status{};
    if (stat(output.c_str(), &status) != 0) return;
    base::checkReplaceable(output);
    const auto input = inputs_.find({status.st_dev, status.st_ino});
    if (input == inputs_.end()) return;
    throw base::Error({output},
                      fmt::format("this would replace {}, which is an input of the same run; give -o another name",
                                  input->second.string()));
}

}  // namespace app
