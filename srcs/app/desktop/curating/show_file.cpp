#include "app/desktop/curating/show_file.hpp"

#include "studio/curate/gallery_update.hpp"
#include "studio/curate/gallery_writer.hpp"
#include "studio/files/atomic_file.hpp"
#include "studio/import/saved_shows.hpp"
#include "studio/layout/layout.hpp"
#include "studio/layout/placing.hpp"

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

/// The gallery with those changes, and the recorded shots after its own.
studio::Gallery changed(studio::Gallery gallery, const ShowChanges& changes) {
    const studio::Arrangement& draft = changes.history.draft();
    draft.rebased(changes.history.stored(), studio::Arrangement::of(gallery)).applyTo(gallery);
    gallery.script.insert(gallery.script.end(), draft.shots.begin(), draft.shots.end());
    std::optional<studio::Gallery> arranged;  // since an adjustment has its light in the work's own coordinates
    for (size_t i = 0; i < gallery.exhibits.size(); ++i) {
        studio::Exhibit& work = gallery.exhibits[i];
        const auto found = changes.adjustments.find(work.id());
        if (found == changes.adjustments.end()) continue;
        found->second.applyTo(work, work.tuning);
        const std::optional<glm::vec3> light = found->second.light;
        if (light && !arranged) studio::arrange(arranged.emplace(gallery));
        if (light && arranged) work.hints.light = studio::toThousandths(arranged->exhibits[i].box.toWorld(*light));
    }
    return gallery;
}

}  // namespace

ShowFile::ShowFile(studio::ShowOptions& options, const studio::Gallery& shown, studio::WorkTracker& tracker)
    : options_(options), shown_(shown), tracker_(tracker) {
    reloaded(false);
}

bool ShowFile::lacksOptions() const {
    return !options_.overrides.presets.empty() || !options_.overrides.assignments.empty() ||
           !options_.selection.kinds.empty() || options_.selection.paths.size() > 1;
}

studio::Gallery ShowFile::readStored() const {
    studio::Gallery stored = studio::collectAsAsked(options_.selection);
    tracker_.identify(stored);
    return stored;
}

void ShowFile::reloaded(bool unsaved) {
    const fs::path only = shown_.galleryFiles.size() == 1 ? shown_.galleryFiles[0] : studio::builtInGallery();
    exists_ = only != studio::builtInGallery() && studio::isWritable(only) &&
              studio::isWritable(studio::canonicalPath(fs::absolute(only)).parent_path());
    path_ = exists_ ? only : freeName();
    if (!unsaved) known_ = bytesOf(path_);
}

/// A folder opens with its gallery.toml, or with its latest show.toml in place of that and its subfolders' ones.
fs::path ShowFile::freeName() const {
    const std::vector<fs::path>& paths = options_.selection.paths;
    const fs::path folder =
        paths.size() == 1 && isFolder(paths[0]) && studio::isWritable(paths[0]) ? paths[0] : fs::path();
    const char* stem = shown_.galleryFiles.empty() ? "gallery" : "show";
    int last = 0;
    std::error_code ignored;
    for (const fs::path& file : fs::directory_iterator(folder / ".", ignored))
        last = std::max(last, studio::saveNumberOf(file, stem));
    return folder / (last == 0 ? fmt::format("{}.toml", stem) : fmt::format("{}-{}.toml", stem, last + 1));
}

bool ShowFile::hasChangedOnDisk() const { return exists_ && bytesOf(path_) != known_; }

void ShowFile::update(const ShowChanges& changes) {
    const std::string before = studio::readBytes(path_, kLimitMiB);
    studio::Gallery stored = readStored();
    if (stored.galleryFiles != shown_.galleryFiles)
        throw core::Error({path_}, "it is no longer the show's only gallery file");
    studio::Gallery overridden = stored;
    options_.overrides.applyTo(overridden);
    overridden.script.clear();
    // A work that cannot be read just now has the parameters of its last good version, and all its values are written.
    for (size_t i = 0; i < stored.exhibits.size(); ++i) {
        const auto shown = stored.exhibits[i].error.empty() ? std::nullopt : shown_.find(stored.exhibits[i].id());
        if (!shown) continue;
        const studio::Exhibit& good = shown_.exhibits[*shown];
        stored.exhibits[i].source = overridden.exhibits[i].source = good.source;
        overridden.exhibits[i].tuning = good.tuning;
        overridden.exhibits[i].error = good.error;
    }
    const bool listsAll = options_.selection.paths.size() > 1 || options_.selection.pictures;
    const std::string after = updatedGalleryFile(before, stored, changed(std::move(overridden), changes), listsAll);
    if (bytesOf(path_) != before) throw core::Error({path_}, "it is being written by another program; try again");
    if (after != before) studio::writeFile(studio::canonicalPath(path_), after);
    known_ = after;
    adopt(path_);
}

/// A work alone is saved with the rest of its show.
void ShowFile::saveAsNew(const ShowChanges& changes) {
    studio::Gallery gallery = shown_.soloWork() ? readStored() : shown_;
    if (shown_.soloWork()) options_.overrides.applyTo(gallery);
    const fs::path name = freeName();
    const std::string text = galleryText(changed(std::move(gallery), changes), studio::relativeTo(name.parent_path()));
    const studio::AtomicFile draft(name);
    draft.write(text);
    if (!draft.publishAsNew(name)) throw core::Error({name}, "another program has just made it; try again");
    exists_ = true;
    known_ = text;
    adopt(name);
}

/// A folder that opens with the file stays the show's path, so that a file which is added to it still joins.
void ShowFile::adopt(const fs::path& file) {
    const bool isScanned = studio::saveNumberOf(file, "gallery") == 1 || studio::saveNumberOf(file, "show") > 0;
    const auto holder = std::ranges::find_if(options_.selection.paths, [&](const fs::path& path) {
        return isScanned && isFolder(path) && studio::isWithin(file, (path / "x").parent_path());
    });
    options_.selection.paths = {holder != options_.selection.paths.end() ? fs::path(*holder) : file};
    options_.selection.kinds.clear();
    options_.selection.distance.clear();
    options_.overrides = {};
    path_ = file;
}

}  // namespace app
