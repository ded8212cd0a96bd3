// Child processes, started without a shell. They talk through pipes, so they work where no file can be written.
#pragma once

#include <sys/types.h>

#include "core/pinned.hpp"
#include "core/prelude.hpp"

namespace studio {

/// A running child whose output is collected whenever it is asked anything. It is killed if it outlives this object.
class Process : core::Pinned {
public:
    struct Result {
        int status = 0;  ///< the exit status, or 128 plus the signal that ended it
        std::string out;
        std::string err;
    };

    struct Options {
        bool piped = false;         ///< standard input stays open for `write`, until `wait`
        std::string_view second{};  ///< data for the child to read from file descriptor 3
        std::string program{};      ///< the file to run, if it is not the first argument
    };

    explicit Process(const std::vector<std::string>& arguments) : Process(arguments, {false}) {}
    Process(const std::vector<std::string>& arguments, const Options& options);
    /// Runs library code that bad input can crash or hang, in a forked copy of this process. The copy gets SIGXCPU
    /// after `seconds` of processor time. It has no other threads, so `action` must not use OpenGL or SDL. What the
    /// action returns is the output. If it throws, the status is 1 and the output is the error's message.
    Process(const std::function<std::string()>& action, size_t seconds);
    ~Process();

    /// Writes to the standard input. Returns false once the child has stopped reading.
    bool write(std::string_view bytes);

    /// The child's result, or null while it still runs.
    const Result* poll();
    const Result& wait();
    /// What it has written to its standard output so far.
    const std::string& output();
    /// Takes so many bytes off its standard output, and reads no further, so that the child waits. Nothing if the
    /// deadline passes first, and an empty string if the output ends first.
    std::optional<std::string> take(size_t count, std::chrono::steady_clock::time_point deadline);
    void signal(int number) const;
    pid_t id() const { return id_; }

private:
    /// The pipes, numbered as the child's file descriptors.
    enum Stream { kIn, kOut, kErr, kSecond, kStreams };

    /// Our ends of the pipes, or the child's.
    struct Ends : core::Pinned {
        std::array<int, kStreams> of{-1, -1, -1, -1};

        ~Ends();
        void close(int stream);
    };

    void connect(Ends& childs);
    bool exchange(int milliseconds);
    void feed(Stream stream, std::string_view& rest);
    void drain(Stream stream, std::string& into);
    bool reap(int options);

    Ends ends_;
    std::string second_;
    std::string_view secondLeft_;
    std::string_view inputLeft_;
    pid_t id_ = 0;
    bool ended_ = false;
    Result result_;
};

/// The file of this program. On Linux it can still be run after it has been removed or built again.
std::string ownProgram(const std::string& firstArgument);

/// Starts this program afresh in this process, by exec.
[[noreturn]] void restart(const std::vector<std::string>& arguments);

}  // namespace studio
