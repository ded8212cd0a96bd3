// How a long job reports on itself.
#pragma once

#include "core/prelude.hpp"

namespace core {

/// Called with the job's name, and how many of its steps are done.
using Progress = std::function<void(const std::string& job, int64_t done, int64_t total)>;

}  // namespace core
