// A rehearsal, in a copy of this process, of library code that bad input can crash or hang.
#pragma once

#include <cstddef>
#include <functional>

namespace base {

/// The signal that ended the copy, or 0 if `action` returned or threw. It gets SIGXCPU after so many seconds of the
/// processor's time. The copy has no other threads, so `action` must not use OpenGL or SDL.
int runIsolated(const std::function<void()>& action, size_t seconds);

}  // namespace base
