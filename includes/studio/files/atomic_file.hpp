// Atomic writing: a file is written under a hidden temporary name, and renamed once it is complete.
#pragma once

#include <iosfwd>

#include "core/pinned.hpp"
#include "core/prelude.hpp"

namespace studio {

/// The destructor removes the temporary file if it has not been published.
class AtomicFile : core::Pinned {
public:
    explicit AtomicFile(std::filesystem::path file);
    ~AtomicFile();

    const std::filesystem::path& path() const { return draft_; }
    void write(std::string_view bytes) const;
    /// Writes piece by piece, for contents that are too large to hold in memory.
    void stream(const std::function<void(std::ostream&)>& fill) const;

    /// A file that it replaces hands on its permissions, and must be replaceable.
    void publish() const;
    /// Publishes as `file`, or returns false if that exists. `file` must be in the same folder.
    bool publishAsNew(const std::filesystem::path& file) const;

private:
    [[noreturn]] void fail() const;

    std::filesystem::path file_;
    std::filesystem::path draft_;
};

/// Throws if the file exists and is read-only, or is no ordinary file.
void checkReplaceable(const std::filesystem::path& file);

/// Of a file or a folder that exists. One that nobody may write to is read-only for root too.
bool isWritable(const std::filesystem::path& path);

/// From now on, a signal that ends the program first removes the temporary files and prints `message`.
void onInterruption(const char* message);

}  // namespace studio
