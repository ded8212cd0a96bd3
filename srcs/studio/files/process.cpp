#include "studio/files/process.hpp"

#include <fcntl.h>
#include <poll.h>
#include <spawn.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <csignal>
#include <cstring>

#include "core/error.hpp"

extern char** environ;  // NOLINT(readability-redundant-declaration): only glibc's headers declare it

namespace studio {
namespace {

[[noreturn]] void refuse(const std::string& what, int number) {
    throw core::Error(fmt::format("cannot start {}: {}", what, std::strerror(number)));
}

std::vector<char*> wordsOf(const std::vector<std::string>& arguments) {
    std::vector<char*> words;
    words.reserve(arguments.size() + 1);
    for (const std::string& argument : arguments) words.push_back(const_cast<char*>(argument.c_str()));
    words.push_back(nullptr);
    return words;
}

[[noreturn]] void actAsCopy(const std::function<std::string()>& action, size_t seconds) {
    const rlimit time{seconds, seconds + 1};
    const rlimit noCore{0, 0};
    setrlimit(RLIMIT_CPU, &time);
    setrlimit(RLIMIT_CORE, &noCore);
    alarm(20 * seconds);            // ends a child that blocks without using CPU time
    std::signal(SIGSEGV, SIG_DFL);  // removes a driver's or a sanitizer's handler
    int status = 0;
    std::string output;
    try {
        output = action();
    } catch (const std::exception& fault) {
        output = core::messageOf(fault);
        status = 1;
    }
    FILE* out = fdopen(STDOUT_FILENO, "w");  // `stdout` may still hold what the parent has printed
    std::fwrite(output.data(), 1, output.size(), out);
    std::fclose(out);
    _exit(status);
}

}  // namespace

std::string ownProgram([[maybe_unused]] const std::string& firstArgument) {
#ifdef __linux__
    return "/proc/self/exe";
#else
    return firstArgument;
#endif
}

void restart(const std::vector<std::string>& arguments) {
    execvp(ownProgram(arguments[0]).c_str(), wordsOf(arguments).data());
    refuse(arguments[0], errno);
}

Process::Ends::~Ends() {
    for (int stream = 0; stream < kStreams; ++stream) close(stream);
}

void Process::Ends::close(int stream) {
    if (of.at(stream) >= 0) ::close(std::exchange(of.at(stream), -1));
}

void Process::connect(Ends& childs) {
    std::signal(SIGPIPE, SIG_IGN);
    for (int stream = 0; stream < kStreams; ++stream) {
        std::array<int, 2> pair{};
        if (pipe(pair.data()) != 0) refuse("a process", errno);
        if (stream == kIn || stream == kSecond) std::swap(pair[0], pair[1]);
        ends_.of.at(stream) = pair[0];
        childs.of.at(stream) = pair[1];
        for (const int end : pair) fcntl(end, F_SETFD, FD_CLOEXEC);
        fcntl(pair[0], F_SETFL, O_NONBLOCK);
    }
}

Process::Process(const std::vector<std::string>& arguments, const Options& options)
    : second_(options.second), secondLeft_(second_) {
    Ends childs;
    connect(childs);
    posix_spawn_file_actions_t streams;
    posix_spawn_file_actions_init(&streams);
    for (int stream = 0; stream < kStreams; ++stream)
        posix_spawn_file_actions_adddup2(&streams, childs.of.at(stream), stream);
    const std::string& program = options.program.empty() ? arguments[0] : options.program;
    const int failure = posix_spawnp(&id_, program.c_str(), &streams, nullptr, wordsOf(arguments).data(), environ);
    posix_spawn_file_actions_destroy(&streams);
    if (failure != 0) refuse(arguments[0], failure);
    if (!options.piped) ends_.close(kIn);
}

Process::Process(const std::function<std::string()>& action, size_t seconds) {
    Ends childs;
    connect(childs);
    id_ = fork();
    if (id_ < 0) refuse("a process", errno);
    if (id_ > 0) return;
    for (int stream = 0; stream < kStreams; ++stream) ends_.close(stream);
    for (const Stream stream : {kOut, kErr}) dup2(childs.of.at(stream), stream);
    actAsCopy(action, seconds);
}

Process::~Process() {
    if (ended_) return;
    signal(SIGKILL);
    waitpid(id_, nullptr, 0);
}

void Process::feed(Stream stream, std::string_view& rest) {
    const ssize_t count = ::write(ends_.of.at(stream), rest.data(), rest.size());
    if (count >= 0) rest.remove_prefix(count);
    if (count < 0 && errno != EAGAIN && errno != EINTR) ends_.close(stream);
}

void Process::drain(Stream stream, std::string& into) {
    std::array<char, 1 << 16> bytes;
    const ssize_t count = read(ends_.of.at(stream), bytes.data(), bytes.size());
    if (count > 0) into.append(bytes.data(), count);
    if (count == 0 || (count < 0 && errno != EAGAIN && errno != EINTR)) ends_.close(stream);
}

/// Waits so long for a pipe to be ready, and moves what it can through each. False if none was ready.
bool Process::exchange(int milliseconds) {
    if (secondLeft_.empty()) ends_.close(kSecond);
    std::array<pollfd, kStreams> pipes{{{inputLeft_.empty() ? -1 : ends_.of[kIn], POLLOUT, 0},
                                        {ends_.of[kOut], POLLIN, 0},
                                        {ends_.of[kErr], POLLIN, 0},
                                        {ends_.of[kSecond], POLLOUT, 0}}};
    if (::poll(pipes.data(), pipes.size(), milliseconds) <= 0) return false;
    if (pipes[kIn].revents != 0) feed(kIn, inputLeft_);
    if (pipes[kOut].revents != 0) drain(kOut, result_.out);
    if (pipes[kErr].revents != 0) drain(kErr, result_.err);
    if (pipes[kSecond].revents != 0) feed(kSecond, secondLeft_);
    return true;
}

bool Process::write(std::string_view bytes) {
    for (inputLeft_ = bytes; !inputLeft_.empty() && ends_.of[kIn] >= 0;) exchange(-1);
    return std::exchange(inputLeft_, {}).empty();
}

/// A pipe holds little, so a child that is writing much is followed for a moment.
const std::string& Process::output() {
    const auto end = std::chrono::steady_clock::now() + std::chrono::milliseconds(20);
    for (int patience = 0; exchange(patience) && std::chrono::steady_clock::now() < end;) patience = 1;
    return result_.out;
}

std::optional<std::string> Process::take(size_t count, std::chrono::steady_clock::time_point deadline) {
    while (result_.out.size() < count) {
        if (ends_.of[kOut] < 0) return "";
        if (std::chrono::steady_clock::now() > deadline) return std::nullopt;
        exchange(5);
    }
    std::string bytes = std::exchange(result_.out, result_.out.substr(count));
    bytes.resize(count);
    return bytes;
}

const Process::Result* Process::poll() {
    output();
    return reap(WNOHANG) ? &result_ : nullptr;
}

/// The pipes may outlive the child, in a child of its own.
const Process::Result& Process::wait() {
    ends_.close(kIn);
    while (!reap(ends_.of[kOut] < 0 && ends_.of[kErr] < 0 ? 0 : WNOHANG)) exchange(20);
    return result_;
}

void Process::signal(int number) const {
    if (!ended_) kill(id_, number);
}

bool Process::reap(int options) {
    int status = 0;
    if (!ended_ && waitpid(id_, &status, options) == id_) {
        ended_ = true;
        result_.status = WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status);
        while (exchange(0)) continue;
    }
    return ended_;
}

}  // namespace studio
