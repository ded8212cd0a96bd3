#include "app/curating/show_file.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "app/loading/collecting.hpp"
#include "base/atomic_file.hpp"
#include "base/files.hpp"
#include "scene/curating/gallery_update.hpp"
#include "scene/files/gallery_writer.hpp"

namespace app {
namespace {

namespace fs = std::filesystem;

constexpr size_t kLimitMiB = 16;

std::optional<std::string> bytesOf(const fs::path& file) try {
    return base::readBytes(file, kLimitMiB);
} catch (const base::Error&) {
    return std::nullopt;
}

bool isFolder(const fs::path& path) {
    std::error_code ignored;
    return fs::is_directory(path, ignored);
}

}  // namespace

ShowFile::ShowFile(Options& options, const scene::Gallery& shown) : options_(options), shown_(shown) {
    reloaded(false);
}

void ShowFile::reloaded(bool unsaved) {
    exists_ = shown_.galleryFiles.size() == 1 && shown_.galleryFiles[0] != scene::builtInGallery();
    path_ = exists_ ? shown_.galleryFiles[0] : freeName();
    if (!unsaved) known_ = bytesOf(path_);
}

/// A folder of loose files gets the gallery.toml that it opens with. Any other name is one that a folder's scan passes
/// over, or that scan would find each work twice.
fs::path ShowFile::freeName() const {
    const bool oneFolder = options_.paths.size() == 1 && isFolder(options_.paths[0]);
    const fs::path folder = oneFolder ? options_.paths[0] : fs::path();
    const char* stem = shown_.galleryFiles.empty() ? "gallery" : "show";
    for (int number = 1;; ++number) {
        fs::path name = folder / (number == 1 ? fmt::format("{}.toml", stem) : fmt::format("{}-{}.toml", stem, number));
        if (std::error_code ignored; !fs::exists(fs::symlink_status(name, ignored))) return name;
    }
}

bool ShowFile::hasChangedOnDisk() const { return exists_ && bytesOf(path_) != known_; }

void ShowFile::update(const scene::EditHistory& history) {
    const std::string before = base::readBytes(path_, kLimitMiB);
    const scene::Gallery stored = collectAsAsked(options_, options_.paths);
    if (stored.galleryFiles != shown_.galleryFiles)
        throw base::Error({path_}, "it is no longer the show's only gallery file");
    const scene::Arrangement wanted = history.draft().rebased(history.stored(), scene::Arrangement::of(stored));
    const scene::GalleryUpdate update = updatedGalleryFile(before, path_, stored, wanted);
    if (bytesOf(path_) != before) throw base::Error({path_}, "it is being written by another program; try again");
    if (update.bytes != before) base::writeFile(base::canonicalPath(path_), update.bytes);
    known_ = update.bytes;
    if (!update.listsLooseWorks) return;
    // A folder's scan leaves out the works that a gallery file before it has listed.
    const auto holdsIt = [&](const fs::path& path) { return *path_.lexically_relative(path).begin() != ".."; };
    const auto holder = std::ranges::find_if(options_.paths, [&](const fs::path& path) {
        return isFolder(path) && !path_.lexically_relative(path).empty() && holdsIt(path) && path_.stem() == "gallery";
    });
    options_.paths = {holder != options_.paths.end() ? *holder : path_};
}

void ShowFile::saveAsNew(const scene::Arrangement& arrangement, const std::vector<scene::Tuning>& tunings) {
    scene::Gallery gallery = shown_;
    arrangement.applyTo(gallery);
    gallery.script.insert(gallery.script.end(), arrangement.shots.begin(), arrangement.shots.end());
    for (size_t i = 0; i < tunings.size(); ++i) gallery.exhibits[i].tuning.values = tunings[i].values;

    fs::path name = freeName();
    const std::string text = galleryText(gallery, scene::relativeTo(name.parent_path()));
    const base::AtomicFile draft(name);
    draft.write(text);
    while (!draft.publishAsNew(name)) name = freeName();
    if (options_.paths.size() != 1 || name != options_.paths[0] / "gallery.toml") options_.paths = {name};
    path_ = name;
    exists_ = true;
    known_ = text;
}

}  // namespace app
