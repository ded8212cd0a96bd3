// Child processes, started without a shell.
#pragma once

#include <sys/types.h>

#include <cstdio>
#include <memory>
#include <optional>
#include <string>
#include <vector>

namespace base {

/// A running program whose output is collected. It is killed if it outlives this object.
class Process {
public:
    struct Result {
        int status = 0;  ///< the exit status, or 128 plus the signal that ended it
        std::string out;
        std::string err;
    };

    struct Input {
        bool piped = false;       ///< standard input is a pipe, which `write` feeds and `wait` closes
        std::string_view second;  ///< data for the child to read from file descriptor 3
    };

    explicit Process(const std::vector<std::string>& arguments) : Process(arguments, {false, {}}) {}
    Process(const std::vector<std::string>& arguments, const Input& input);
    Process(const Process&) = delete;
    Process& operator=(const Process&) = delete;
    ~Process();

    /// Writes to the standard input. Returns false once the child has stopped reading.
    bool write(std::string_view bytes) const;

    /// Returns nothing while the child still runs.
    std::optional<Result> poll();
    Result wait();
    void signal(int number) const;
    pid_t id() const { return id_; }

private:
    using File = std::unique_ptr<FILE, int (*)(FILE*)>;
    std::optional<Result> reap(int options);

    File in_{nullptr, std::fclose};
    File out_{std::tmpfile(), std::fclose};
    File err_{std::tmpfile(), std::fclose};
    pid_t id_ = 0;
    std::optional<Result> result_;
};

/// Replaces this process with that program, by exec.
[[noreturn]] void becomeProgram(const std::vector<std::string>& arguments);

}  // namespace base
