#include "scene/files/collection.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "base/files.hpp"
#include "scene/assets/model_file.hpp"
#include "scene/files/gallery_file.hpp"

namespace scene {
namespace {

namespace fs = std::filesystem;

bool isGalleryFile(const fs::path& file) { return base::extensionOf(file) == ".toml"; }

bool isWorkFile(const fs::path& file) {
    static const std::set<std::string> extensions{".glsl", ".frag", ".fs", ".fsh", ".json"};
    return extensions.contains(base::extensionOf(file)) || isModelFile(file);
}

void addFile(Gallery& gallery, const fs::path& file) {
    if (!isGalleryFile(file)) {
        std::ranges::move(Exhibit::namedIn(file), std::back_inserter(gallery.exhibits));
        return;
    }
    Gallery part = readGalleryFile(file);
    std::swap(part.exhibits, gallery.exhibits);
    part.exhibits.insert(part.exhibits.end(), gallery.exhibits.begin(), gallery.exhibits.end());
    part.sources.merge(gallery.sources);
    part.sources.insert(file);
    gallery = std::move(part);
}

/// Hidden files and folders are passed over.
std::vector<fs::path> filesUnder(const fs::path& folder, std::set<fs::path>& folders) {
    folders.insert(folder);
    std::vector<fs::path> files;
    for (fs::recursive_directory_iterator entry(folder, fs::directory_options::skip_permission_denied), end;
         entry != end; ++entry) {
        if (entry->path().filename().string().starts_with('.')) {
            entry.disable_recursion_pending();
        } else if (entry->is_regular_file()) {
            files.push_back(entry->path());
        } else if (entry->is_directory()) {
            folders.insert(entry->path());
        }
    }
    std::ranges::sort(files);
    return files;
}

/// A folder's own gallery.toml comes first. Then come the files that no work has as its source or includes.
void addFolder(Gallery& gallery, const fs::path& folder) {
    std::vector<Exhibit> found;
    for (const fs::path& file : filesUnder(folder, gallery.sources)) {
        if (isGalleryFile(file) && file.stem() == "gallery") addFile(gallery, file);
        if (isWorkFile(file)) std::ranges::move(Exhibit::allIn(file), std::back_inserter(found));
        checkExhibitCount(found.size(), folder);
    }
    std::set<fs::path> used;
    if (gallery.ownHall) used.insert(fs::canonical(gallery.ownHallFile));
    for (const Exhibit& exhibit : gallery.exhibits) {
        used.insert(fs::weakly_canonical(exhibit.file));
        used.insert(exhibit.source.files.begin(), exhibit.source.files.end());
    }
    for (const Exhibit& exhibit : found) {
        std::ranges::remove_copy(exhibit.source.files, std::inserter(used, used.end()),
                                 fs::weakly_canonical(exhibit.file));
    }
    for (Exhibit& exhibit : found) {
        if (!used.contains(fs::weakly_canonical(exhibit.file))) gallery.exhibits.push_back(std::move(exhibit));
    }
}

void makeNamesDistinct(std::vector<Exhibit>& exhibits) {
    std::map<std::string, int> uses;
    for (Exhibit& exhibit : exhibits) {
        const std::string stem = exhibit.name;
        while (uses[exhibit.name]++ > 0) exhibit.name = fmt::format("{}-{}", stem, uses[stem]);
    }
}

}  // namespace

Gallery collect(const std::vector<fs::path>& paths) {
    if (paths.empty()) return collect({builtInGallery()});
    Gallery gallery;
    for (const fs::path& path : paths) {
        if (!fs::exists(path)) throw base::Error({path}, "no such file or folder");
        const size_t before = gallery.exhibits.size();
        if (fs::is_directory(path)) {
            addFolder(gallery, path);
            if (gallery.exhibits.size() == before) throw base::Error({path}, "this folder holds no shader or model");
        } else {
            addFile(gallery, path);
        }
        checkExhibitCount(gallery.exhibits.size(), path);
    }
    if (gallery.exhibits.empty() && !gallery.ownHall)
        throw base::Error({paths[0]}, "this gallery is empty; add an [[exhibit]]");
    makeNamesDistinct(gallery.exhibits);
    return gallery;
}

Exhibit readAgain(const Origin& origin) {
    if (isGalleryFile(origin.file)) return readGalleryEntry(origin);
    std::vector<Exhibit> all = Exhibit::namedIn(origin.file);
    return std::move(all[std::min(origin.entry, all.size() - 1)]);
}

}  // namespace scene
