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
        bool piped = false;       ///< its standard input is what `write` is given, until `wait`
        std::string_view second;  ///< what it finds in descriptor 3
    };

    explicit Process(const std::vector<std::string>& arguments) : Process(arguments, {false, {}}) {}
    Process(const std::vector<std::string>& arguments, const Input& input);
    Process(const Process&) = delete;
    Process& operator=(const Process&) = delete;
    ~Process();

    /// False once it has stopped reading.
    bool write(std::string_view bytes) const;

    /// Nothing while it still runs.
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

/// This process runs that program from now on.
[[noreturn]] void becomeProgram(const std::vector<std::string>& arguments);

}  // namespace base
