#include "studio/files/atomic_folder.hpp"

#include <csignal>
#include <fstream>

#include "core/error.hpp"
#include "studio/files/files.hpp"

namespace studio {
namespace {

namespace fs = std::filesystem;

constexpr std::array kSignals{SIGINT, SIGTERM, SIGHUP};
volatile std::sig_atomic_t waitingSignal = 0;

void noteSignal(int number) { waitingSignal = number; }

}  // namespace

AtomicFolder::AtomicFolder(fs::path folder) : folder_(std::move(folder)), draft_(folder_ / ".shaderpixel.part") {
    std::error_code failure;
    if (fs::exists(folder_, failure) && !(fs::is_directory(folder_, failure) && fs::is_empty(folder_, failure)))
        throw core::Error({folder_}, "it is not an empty folder, and is left as it is; name a new one");
    removeFolder_ = fs::create_directory(folder_, failure);
    check(failure, "");
    if (!fs::create_directory(draft_, failure) && !failure)
        throw core::Error({folder_}, "another run is writing into it");
    if (std::error_code ignored; failure && removeFolder_) fs::remove(folder_, ignored);
    check(failure, "");
    for (size_t i = 0; i < kSignals.size(); ++i) {
        handlers_.at(i) = std::signal(kSignals.at(i), noteSignal);
        if (handlers_.at(i) == SIG_IGN) std::signal(kSignals.at(i), SIG_IGN);
    }
}

AtomicFolder::~AtomicFolder() {
    std::error_code ignored;
    fs::remove_all(draft_, ignored);
    if (removeFolder_) fs::remove(folder_, ignored);
    for (size_t i = 0; i < kSignals.size(); ++i) std::signal(kSignals.at(i), handlers_.at(i));
    if (waitingSignal != 0) std::raise(waitingSignal);
}

void AtomicFolder::check(const std::error_code& failure, const fs::path& name) const {
    if (waitingSignal != 0) throw core::Error("interrupted");
    if (failure) throw core::Error({name.empty() ? folder_ : folder_ / name}, "cannot write it: " + failure.message());
}

void AtomicFolder::copy(const fs::path& from, const fs::path& name) const {
    std::error_code failure;
    if (fs::is_directory(from)) {
        for (const fs::path& entry : fs::directory_iterator(from)) copy(entry, name / entry.filename());
        return;
    }
    // std::filesystem::copy_file would call a full disk an input/output error.
    write(name, readBytes(from, 2048));
    fs::permissions(draft_ / name, fs::status(from).permissions() | fs::perms::owner_write, failure);
    check(failure, name);
}

void AtomicFolder::makeFolderFor(const fs::path& name) const {
    std::error_code failure;
    fs::create_directories((draft_ / name).parent_path(), failure);
    check(failure, name);
}

void AtomicFolder::write(const fs::path& name, std::string_view bytes) const {
    makeFolderFor(name);
    std::ofstream out(draft_ / name, std::ios::binary);
    out << bytes;
    out.close();
    check(out ? std::error_code() : std::error_code(errno, std::generic_category()), name);
}

void AtomicFolder::publish() {
    check({}, "");
    for (const fs::path& entry : std::vector<fs::path>(fs::directory_iterator(draft_), {}))
        fs::rename(entry, folder_ / entry.filename());
    removeFolder_ = false;
}

}  // namespace studio
