#include "app/desktop/curating/show_file.hpp"

#include "studio/curate/gallery_update.hpp"
#include "studio/curate/gallery_writer.hpp"
#include "studio/files/atomic_file.hpp"
#include "studio/files/files.hpp"

namespace app {
namespace {

namespace fs = std::filesystem;

constexpr size_t kLimitMiB = 16;

std::optional<std::string> bytesOf(const fs::path& file) try {
    return studio::readBytes(file, kLimitMiB);
} catch (const core::Error&) {
    return std::nullopt;
}

bool isFolder(const fs::path& path) {
    std::error_code ignored;
    return fs::is_directory(path, ignored);
}

}  // namespace

ShowFile::ShowFile(studio::Selection& selection, const studio::Gallery& shown) : selection_(selection), shown_(shown) {
    reloaded(false);
}

void ShowFile::reloaded(bool unsaved) {
    exists_ = shown_.galleryFiles.size() == 1 && shown_.galleryFiles[0] != studio::builtInGallery();
    path_ = exists_ ? shown_.galleryFiles[0] : freeName();
    if (!unsaved) known_ = bytesOf(path_);
}

/// A folder of loose files gets the gallery.toml that it opens with. Any other name is one that a folder's scan passes
/// over, or that scan would find each work twice.
fs::path ShowFile::freeName() const {
    const bool oneFolder = selection_.paths.size() == 1 && isFolder(selection_.paths[0]);
    const fs::path folder = oneFolder ? selection_.paths[0] : fs::path();
    const char* stem = shown_.galleryFiles.empty() ? "gallery" : "show";
    for (int number = 1;; ++number) {
        fs::path name = folder / (number == 1 ? fmt::format("{}.toml", stem) : fmt::format("{}-{}.toml", stem, number));
        if (std::error_code ignored; !fs::exists(fs::symlink_status(name, ignored))) return name;
    }
}

bool ShowFile::hasChangedOnDisk() const { return exists_ && bytesOf(path_) != known_; }

void ShowFile::update(const studio::EditHistory& history) {
    const std::string before = studio::readBytes(path_, kLimitMiB);
    const studio::Gallery stored = studio::collectAsAsked(selection_);
    if (stored.galleryFiles != shown_.galleryFiles)
        throw core::Error({path_}, "it is no longer the show's only gallery file");
    const studio::Arrangement wanted = history.draft().rebased(history.stored(), studio::Arrangement::of(stored));
    const studio::GalleryUpdate update = updatedGalleryFile(before, path_, stored, wanted);
    if (bytesOf(path_) != before) throw core::Error({path_}, "it is being written by another program; try again");
    if (update.bytes != before) studio::writeFile(studio::canonicalPath(path_), update.bytes);
    known_ = update.bytes;
    if (!update.listsLooseWorks) return;
    // A folder's scan leaves out the works that a gallery file before it has listed.
    const auto holdsIt = [&](const fs::path& path) { return *path_.lexically_relative(path).begin() != ".."; };
    const auto holder = std::ranges::find_if(selection_.paths, [&](const fs::path& path) {
        return isFolder(path) && !path_.lexically_relative(path).empty() && holdsIt(path) && path_.stem() == "gallery";
    });
    selection_.paths = {holder != selection_.paths.end() ? *holder : path_};
}

void ShowFile::saveAsNew(const studio::Arrangement& arrangement, const std::vector<show::Tuning>& tunings) {
    studio::Gallery gallery = shown_;
    arrangement.applyTo(gallery);
    gallery.script.insert(gallery.script.end(), arrangement.shots.begin(), arrangement.shots.end());
    for (size_t i = 0; i < tunings.size(); ++i) gallery.exhibits[i].tuning.values = tunings[i].values;

    fs::path name = freeName();
    const std::string text = galleryText(gallery, studio::relativeTo(name.parent_path()));
    const studio::AtomicFile draft(name);
    draft.write(text);
    while (!draft.publishAsNew(name)) name = freeName();
    if (selection_.paths.size() != 1 || name != selection_.paths[0] / "gallery.toml") selection_.paths = {name};
    path_ = name;
    exists_ = true;
    known_ = text;
}

}  // namespace app
