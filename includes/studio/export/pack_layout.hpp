// Where each file of a show goes in its pack.
//
// A real folder has one folder in the pack, which no other shares, so two files never become one. It keeps its place
// beside another only where a file names it by a relative path. Any other gets a number, so the pack has no name that
// its files do not mention.
#pragma once

#include "core/prelude.hpp"

namespace studio {

/// Its files are given as `inRealFolder` makes them.
class PackLayout {
public:
    /// Gives the file a place, unless it has one. `way` leads to it from the real folder `from`.
    void add(const std::filesystem::path& file, const std::filesystem::path& from = {},
             const std::filesystem::path& way = {});
    /// Puts the file beside another, whatever folder it comes from, unless it has a place.
    void addBeside(const std::filesystem::path& file, const std::filesystem::path& other);

    bool contains(const std::filesystem::path& file) const { return places_.contains(file); }
    std::filesystem::path placeOf(const std::filesystem::path& file) const;

private:
    const std::filesystem::path& folderFor(const std::filesystem::path& real, const std::filesystem::path& wanted = {});

    // Each place starts with the number of its tree.
    std::map<std::filesystem::path, std::filesystem::path> folders_;
    std::map<std::filesystem::path, std::filesystem::path> places_;
    std::set<std::filesystem::path> taken_;
    std::set<std::filesystem::path> treesWithFiles_;
    int trees_ = 0;
};

}  // namespace studio
