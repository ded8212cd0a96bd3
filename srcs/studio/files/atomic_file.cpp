#include "studio/files/atomic_file.hpp"

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include <atomic>
#include <csignal>
#include <cstring>
#include <fstream>
#include <random>

#include "core/error.hpp"

namespace studio {
namespace {

std::array<std::atomic<const char*>, 4> drafts{};
std::atomic<const char*> lastWords = "";

void replaceDraft(const char* old, const char* next) {
    if (auto* slot = std::ranges::find(drafts, old, [](const auto& each) { return each.load(); }); slot != drafts.end())
        *slot = next;
}

void interrupt(int number) {
    for (const char* draft : drafts) {
        if (draft != nullptr) unlink(draft);
    }
    [[maybe_unused]] const auto written = ::write(STDERR_FILENO, lastWords, std::strlen(lastWords));
    std::signal(number, SIG_DFL);
    std::raise(number);
}

}  // namespace

/// The temporary name is random, since several machines may write into one folder.
AtomicFile::AtomicFile(std::filesystem::path file)
    : file_(std::move(file)),
      draft_(file_.parent_path() / fmt::format(".shaderpixel-{:08x}{:x}.part", std::random_device()(), getpid())) {
    replaceDraft(nullptr, draft_.c_str());
    if (!std::ofstream(draft_)) {
        replaceDraft(draft_.c_str(), nullptr);
        fail();
    }
}

AtomicFile::~AtomicFile() {
    unlink(draft_.c_str());
    replaceDraft(draft_.c_str(), nullptr);
}

void AtomicFile::fail() const { throw core::Error({file_}, fmt::format("cannot write it: {}", std::strerror(errno))); }

void AtomicFile::write(std::string_view bytes) const {
    stream([&](std::ostream& out) { out << bytes; });
}

void AtomicFile::stream(const std::function<void(std::ostream&)>& fill) const {
    std::ofstream out(draft_, std::ios::binary);
    fill(out);
    out.close();
    if (!out) fail();
}

bool isWritable(const std::filesystem::path& path) {
    struct stat status{};
    return stat(path.c_str(), &status) == 0 && (status.st_mode & 0222) != 0 && access(path.c_str(), W_OK) == 0;
}

void checkReplaceable(const std::filesystem::path& file) {
    struct stat status{};
    if (stat(file.c_str(), &status) != 0) return;
    if (!S_ISREG(status.st_mode)) throw core::Error({file}, "cannot write it: it is not an ordinary file");
    if (!isWritable(file)) throw core::Error({file}, "it is read-only, and is left as it is");
}

void AtomicFile::publish() const {
    checkReplaceable(file_);
    if (struct stat old{}; stat(file_.c_str(), &old) == 0) chmod(draft_.c_str(), old.st_mode & 0777);
    if (std::rename(draft_.c_str(), file_.c_str()) != 0) fail();
}

bool AtomicFile::publishAsNew(const std::filesystem::path& file) const {
    const int claim = open(file.c_str(), O_CREAT | O_EXCL | O_WRONLY, 0666);
    if (claim < 0 && errno == EEXIST) return false;
    if (claim < 0 || close(claim) != 0 || std::rename(draft_.c_str(), file.c_str()) != 0) fail();
    return true;
}

void onInterruption(const char* message) {
    lastWords = message;
    for (const int number : {SIGINT, SIGTERM, SIGHUP}) {
        // Under nohup, SIGHUP is ignored, and must stay so.
        if (std::signal(number, interrupt) == SIG_IGN && number == SIGHUP) std::signal(number, SIG_IGN);
    }
}

}  // namespace studio
