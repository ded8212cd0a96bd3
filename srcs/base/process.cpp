#include "base/process.hpp"

#include <fcntl.h>
#include <fmt/core.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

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

Process::Process(const std::vector<std::string>& arguments) {
    if (!out_ || !err_) throw Error(fmt::format("cannot make a temporary file: {}", std::strerror(errno)));
    const std::vector<char*> words = wordsOf(arguments);

    posix_spawn_file_actions_t streams;
    posix_spawn_file_actions_init(&streams);
    posix_spawn_file_actions_addopen(&streams, STDIN_FILENO, "/dev/null", O_RDONLY, 0);
    posix_spawn_file_actions_adddup2(&streams, fileno(out_.get()), STDOUT_FILENO);
    posix_spawn_file_actions_adddup2(&streams, fileno(err_.get()), STDERR_FILENO);
    const int failure = posix_spawnp(&id_, words[0], &streams, nullptr, words.data(), environ);
    posix_spawn_file_actions_destroy(&streams);
    if (failure != 0) throw Error(fmt::format("cannot start {}: {}", arguments[0], std::strerror(failure)));
}

Process::~Process() {
    if (result_) return;
    signal(SIGKILL);
    waitpid(id_, nullptr, 0);
}

std::optional<Process::Result> Process::poll() { return reap(WNOHANG); }

Process::Result Process::wait() {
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
