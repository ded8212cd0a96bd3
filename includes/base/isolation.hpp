// Runs library code that bad input can crash or hang in a forked child process.
#pragma once

#include <cstddef>
#include <functional>

namespace base {

/// Returns the signal that ended the child, or 0 if `action` returned or threw. The child gets SIGXCPU after `seconds`
/// of CPU time. It has no other threads, so `action` must not use OpenGL or SDL.
int runIsolated(const std::function<void()>& action, size_t seconds);

}  // namespace base
