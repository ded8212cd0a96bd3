#include "studio/files/file_watch.hpp"

#include <sys/stat.h>

namespace studio {

Stamp stampOf(const std::filesystem::path& path) {
    struct stat status{};
    std::error_code ignored;
    if (stat(path.c_str(), &status) != 0) return {};
    return {static_cast<int64_t>(status.st_ino), status.st_size,
            static_cast<int64_t>(last_write_time(path, ignored).time_since_epoch().count())};
}

void FileWatch::watch(const Paths& paths) {
    std::erase_if(stamps_, [&](const auto& entry) { return !paths.contains(entry.first); });
    for (const std::filesystem::path& path : paths) {
        if (!stamps_.contains(path)) stamps_[path] = stampOf(path);
    }
}

Paths FileWatch::changes() {
    const auto time = std::chrono::steady_clock::now();
    if (time - looked_ < std::chrono::milliseconds(100)) return {};
    looked_ = time;
    bool quiet = true;
    for (auto& [path, stamp] : stamps_) {
        const Stamp now = stampOf(path);
        if (std::exchange(stamp, now) == now) continue;
        changed_.insert(path);
        quiet = false;
    }
    return quiet ? std::exchange(changed_, {}) : Paths();
}

}  // namespace studio
