#include "base/process.hpp"

#include <fcntl.h>
#include <fmt/core.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <csignal>
#include <cstring>

#include "base/error.hpp"

extern char** environ;  // NOLINT(readability-redundant-declaration): only glibc's headers declare it

namespace base {
namespace {

std::string contentsOf(FILE* file) {
    std::string text(lseek(fileno(file), 0, SEEK_END), '\0');
    text.resize(std::max<ssize_t>(0, pread(fileno(file), text.data(), text.size(), 0)));
    return text;
}

std::vector<char*> wordsOf(const std::vector<std::string>& arguments) {
    std::vector<char*> words;
    words.reserve(arguments.size() + 1);
    for (const std::string& argument : arguments) words.push_back(const_cast<char*>(argument.c_str()));
    words.push_back(nullptr);
    return words;
}

}  // namespace

void becomeProgram(const std::vector<std::string>& arguments) {
    execvp(arguments[0].c_str(), wordsOf(arguments).data());
    throw Error(fmt::format("cannot start {}: {}", arguments[0], std::strerror(errno)));
}

Process::Process(const std::vector<std::string>& arguments, const Input& input) {
    const File second(std::tmpfile(), std::fclose);
    std::array<int, 2> ends{-1, -1};
    if (!out_ || !err_ || !second || (input.piped && pipe(ends.data()) != 0) ||
        pwrite(fileno(second.get()), input.second.data(), input.second.size(), 0) != std::ssize(input.second)) {
        throw Error(fmt::format("cannot make a temporary file: {}", std::strerror(errno)));
    }
    const File source(input.piped ? fdopen(ends[0], "r") : std::fopen("/dev/null", "r"), std::fclose);
    if (input.piped) {
        std::signal(SIGPIPE, SIG_IGN);
        fcntl(ends[1], F_SETFD, FD_CLOEXEC);
        in_.reset(fdopen(ends[1], "w"));
    }

    posix_spawn_file_actions_t streams;
    posix_spawn_file_actions_init(&streams);
    int descriptor = 0;
    for (FILE* file : {source.get(), out_.get(), err_.get(), second.get()})
        posix_spawn_file_actions_adddup2(&streams, fileno(file), descriptor++);
    const int failure = posix_spawnp(&id_, arguments[0].c_str(), &streams, nullptr, wordsOf(arguments).data(), environ);
    posix_spawn_file_actions_destroy(&streams);
    if (failure != 0) throw Error(fmt::format("cannot start {}: {}", arguments[0], std::strerror(failure)));
}

bool Process::write(std::string_view bytes) const {
    return std::fwrite(bytes.data(), 1, bytes.size(), in_.get()) == bytes.size();
}

Process::~Process() {
    if (result_) return;
    signal(SIGKILL);
    waitpid(id_, nullptr, 0);
}

std::optional<Process::Result> Process::poll() { return reap(WNOHANG); }

Process::Result Process::wait() {
    in_.reset();
    for (;;) {
        if (auto result = reap(0)) return *result;
    }
}

void Process::signal(int number) const {
    if (!result_) kill(id_, number);
}

std::optional<Process::Result> Process::reap(int options) {
    int status = 0;
    if (!result_ && waitpid(id_, &status, options) == id_) {
        result_ = {WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status), contentsOf(out_.get()),
                   contentsOf(err_.get())};
    }
    return result_;
}

}  // namespace base
