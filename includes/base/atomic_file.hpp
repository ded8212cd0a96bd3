// A file that is written under a hidden name, and takes its own only when it is whole.
#pragma once

#include <filesystem>
#include <string_view>

namespace base {

/// Unless it is published, it is removed.
class AtomicFile {
public:
    explicit AtomicFile(std::filesystem::path file);
    AtomicFile(const AtomicFile&) = delete;
    AtomicFile& operator=(const AtomicFile&) = delete;
    ~AtomicFile();

    const std::filesystem::path& path() const { return draft_; }
    void write(std::string_view bytes) const;

    void publish() const;
    /// False if a file has that name already. `file` must be in the same folder.
    bool publishAsNew(const std::filesystem::path& file) const;

private:
    [[noreturn]] void fail() const;

    std::filesystem::path file_;
    std::filesystem::path draft_;
};

/// From now on, a signal that ends the program first removes the latest draft and prints `message`.
void onInterruption(const char* message);

}  // namespace base
