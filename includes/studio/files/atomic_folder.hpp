// Fills an empty or a new folder wholly or not at all: the files go into a hidden folder in it, and move up at the end.
#pragma once

#include "core/pinned.hpp"
#include "core/prelude.hpp"

namespace studio {

/// Unless the folder has been published, the destructor leaves all as it was found. A signal that would end the program
/// waits until then.
class AtomicFolder : core::Pinned {
public:
    /// Throws if the folder holds anything.
    explicit AtomicFolder(std::filesystem::path folder);
    ~AtomicFolder();

    const std::filesystem::path& path() const { return draft_; }

    /// These three functions take a name within the folder, and throw once such a signal has come.
    void copy(const std::filesystem::path& from, const std::filesystem::path& name) const;
    void write(const std::filesystem::path& name, std::string_view bytes) const;
    void makeFolderFor(const std::filesystem::path& name) const;
    void publish();

private:
    void check(const std::error_code& failure, const std::filesystem::path& name) const;

    std::filesystem::path folder_;
    std::filesystem::path draft_;
    bool removeFolder_ = false;
    std::array<void (*)(int), 3> handlers_{};
};

}  // namespace studio
