#include "base/isolation.hpp"

#include <fmt/core.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <csignal>
#include <cstring>

#include "base/error.hpp"

namespace base {
namespace {

[[noreturn]] void actAsCopy(const std::function<void()>& action, size_t seconds) {
    const rlimit time{seconds, seconds + 1};
    const rlimit noCore{0, 0};
    setrlimit(RLIMIT_CPU, &time);
    setrlimit(RLIMIT_CORE, &noCore);
    alarm(20 * seconds);            // ends a child that blocks without using CPU time
    std::signal(SIGSEGV, SIG_DFL);  // removes a driver's or a sanitizer's handler
    close(STDERR_FILENO);
    try {
        action();
    } catch (...) {
        _exit(1);
    }
    _exit(0);
}

}  // namespace

int runIsolated(const std::function<void()>& action, size_t seconds) {
    const pid_t copy = fork();
    if (copy < 0) throw Error(fmt::format("cannot start a process: {}", std::strerror(errno)));
    if (copy == 0) actAsCopy(action, seconds);
    int status = 0;
    while (waitpid(copy, &status, 0) < 0 && errno == EINTR) continue;
    return WIFSIGNALED(status) ? WTERMSIG(status) : 0;
}

}  // namespace base
