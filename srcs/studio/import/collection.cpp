#include "studio/import/collection.hpp"

#include "studio/files/file_watch.hpp"
#include "studio/import/gallery_file.hpp"
#include "studio/import/gallery_merge.hpp"
#include "studio/import/models/model_file.hpp"
#include "studio/import/saved_shows.hpp"
#include "studio/text/typesetting.hpp"

namespace studio {
namespace {

namespace fs = std::filesystem;

bool isGalleryFile(const fs::path& file) { return extensionOf(file) == ".toml"; }

bool isWorkFile(const fs::path& file) {
    static const std::set<std::string> extensions{".glsl", ".frag", ".fs", ".fsh", ".json"};
    return extensions.contains(extensionOf(file)) || isModelFile(file);
}

void addFile(Gallery& gallery, const fs::path& file) {
    if (!isGalleryFile(file)) {
        std::ranges::move(Exhibit::namedIn(file), std::back_inserter(gallery.exhibits));
        return;
    }
    merge(gallery, readGalleryFile(file), file);
    gallery.sources.insert(file);
    gallery.galleryFiles.push_back(file);
}

/// Hidden files and folders are passed over, and so are links that lead nowhere, and the program in a packed show.
void findFiles(const fs::path& folder, Gallery& gallery, std::vector<fs::path>& files) {
    gallery.sources.insert(folder);
    std::error_code failure;
    const auto warn = [&](const fs::path& path) {
        gallery.warnings.push_back(core::describe({path}, "warning", failure.message() + ", so it is passed over"));
    };
    fs::directory_iterator entries(folder, failure);
    if (failure) warn(folder);
    for (const fs::directory_entry& entry : entries) {
        if (entry.path().filename().string().starts_with('.')) continue;
        const fs::file_status status = fs::status(entry.path(), failure);
        if (failure && (isWorkFile(entry.path()) || isGalleryFile(entry.path()))) warn(entry.path());
        if (fs::is_regular_file(status)) files.push_back(entry.path());
        if (fs::is_directory(status) && !entry.is_symlink() && !fs::exists(entry.path() / "bin/shaderpixel", failure))
            findFiles(entry.path(), gallery, files);
    }
}

/// A pack that was made from the folder's own works would double them.
void leaveOutPacks(std::vector<fs::path>& files, const fs::path& folder, Gallery& gallery) {
    for (const fs::path& file : std::vector(files)) {
        if (saveNumberOf(file, "gallery") != 1 || file == folder / file.filename() || !isPackOf(file, files)) continue;
        gallery.warnings.push_back(
            core::describe({file.parent_path()}, "note", "it is a pack of the works round it, and is passed over"));
        std::erase_if(files, [&](const fs::path& each) { return isWithin(each, file.parent_path()); });
    }
}

/// Adds the works of a gallery file that are not on show yet, without their places.
void addUnlisted(Gallery& gallery, const fs::path& file) {
    gallery.sources.insert(file);
    std::set<fs::path> shown;
    for (const Exhibit& exhibit : gallery.exhibits) shown.insert(canonicalPath(fs::absolute(exhibit.file)));
    const fs::path folder = inRealFolder(file).parent_path();
    const auto isNew = [&](const fs::path& source) {
        return !shown.contains(source) && isWithin(source, folder) && isFile(source);
    };
    if (std::ranges::none_of(sourcesListedIn(file), isNew)) return;
    for (Exhibit& exhibit : readGalleryFile(file).exhibits) {
        exhibit.hints = {.where = exhibit.hints.where};
        if (isNew(canonicalPath(fs::absolute(exhibit.file)))) gallery.exhibits.push_back(std::move(exhibit));
    }
}

/// Nobody has named a show.toml or a gallery-2.toml, so one that cannot be read does not keep its folder from opening.
bool isReadable(const fs::path& file, Gallery& gallery) try {
    sourcesListedIn(file);
    return true;
} catch (const core::Error& fault) {
    gallery.sources.insert(file);
    gallery.warnings.push_back(core::asWarning(fault) + "; it is passed over");
    return false;
}

/// A folder's own come first, and then those of its subfolders. A show.toml that lists works of its folder was saved
/// for that folder, so the latest stands for the other gallery files that list those works. Of those, and of a
/// gallery-2.toml that loose files were saved in, only the other works are added.
void addGalleryFiles(Gallery& gallery, std::vector<fs::path> files) {
    std::erase_if(files, [&](const fs::path& file) {
        const int number = saveNumberOf(file, "gallery");
        return number + saveNumberOf(file, "show") == 0 || (number != 1 && !isReadable(file, gallery));
    });
    std::ranges::sort(files, {}, [](const fs::path& file) {
        return std::tuple(file.parent_path(), -saveNumberOf(file, "show"), -saveNumberOf(file, "gallery"));
    });
    std::multiset<fs::path> saved;
    fs::path show;
    std::vector<fs::path> partial;
    for (const fs::path& file : files) {
        if (saveNumberOf(file, "gallery") > 1) {
            partial.push_back(file);
            continue;
        }
        const bool isShow = saveNumberOf(file, "show") > 0;
        std::multiset<fs::path> listed = isShow || !saved.empty() ? sourcesListedIn(file) : std::multiset<fs::path>();
        const fs::path folder = inRealFolder(file).parent_path();
        if (isShow && std::ranges::none_of(listed, [&](const fs::path& source) { return isWithin(source, folder); }))
            continue;
        if (std::ranges::any_of(listed, [&](const fs::path& source) { return saved.contains(source); })) {
            if (stampOf(file)[2] > stampOf(show)[2])
                gallery.warnings.push_back(core::describe(
                    {file}, "note", fmt::format("it is newer than {}, which is read in its place", show.string())));
            gallery.sources.insert(file);
            if (!isShow) partial.push_back(file);
            continue;
        }
        addFile(gallery, file);
        if (!isShow) continue;
        show = file;
        saved.merge(listed);
    }
    for (const fs::path& file : partial) addUnlisted(gallery, file);
}

/// After the gallery files come the files that no work has as its source or includes.
void addFolder(Gallery& gallery, const fs::path& folder, bool withPictures) {
    std::vector<fs::path> files;
    findFiles(folder, gallery, files);
    std::ranges::sort(files);
    leaveOutPacks(files, folder, gallery);
    addGalleryFiles(gallery, files);

    std::vector<Exhibit> found;
    for (const fs::path& file : files) {
        if (isWorkFile(file) || (withPictures && isPictureFile(file)))
            std::ranges::move(Exhibit::allIn(file), std::back_inserter(found));
        checkExhibitCount(found.size(), folder);
    }
    std::set<fs::path> used;
    for (const fs::path& source : gallery.sources) used.insert(canonicalPath(source));
    if (!gallery.audio.empty()) used.insert(canonicalPath(gallery.audio));
    const auto noteParts = [&](const Exhibit& exhibit) {
        const fs::path own = canonicalPath(exhibit.file);
        for (const fs::path& file : exhibit.files()) {
            const fs::path part = canonicalPath(file);
            if (part != own && (isPictureFile(file) || exhibit.source.files.contains(file))) used.insert(part);
        }
    };
    for (const Exhibit& exhibit : gallery.exhibits) used.insert(canonicalPath(exhibit.file));
    std::ranges::for_each(gallery.exhibits, noteParts);
    std::ranges::for_each(found, noteParts);
    for (Exhibit& exhibit : found) {
        if (!used.contains(canonicalPath(exhibit.file))) gallery.exhibits.push_back(std::move(exhibit));
    }

    std::erase_if(files, [&](const fs::path& file) {
        return withPictures || !isPictureFile(file) || used.contains(canonicalPath(file));
    });
    if (files.empty()) return;
    const std::string more =
        files.size() > 1 ? fmt::format(" and {} more of its pictures and videos are", files.size() - 1) : " is";
    gallery.warnings.push_back(core::describe(
        {folder}, "note",
        fmt::format("{}{} passed over; --pictures hangs {}", files[0].lexically_relative(folder).string(), more,
                    files.size() > 1 ? "them" : "it")));
}

void warnOfText(Gallery& gallery, const fs::path& file) {
    const auto check = [&](const core::Location& where, const char* what, const std::string& text) {
        if (const auto fault = faultInText(text))
            gallery.warnings.push_back(core::describe(where, "warning", fmt::format("{} {}", what, *fault)));
    };
    check({file}, "the gallery's title", gallery.title);
    for (const show::Room& room : gallery.rooms) check({file}, "a room's title", room.title);
    for (const show::Shot& shot : gallery.script)
        check({file}, "a shot's caption", shot.title.value_or("") + shot.caption.value_or(""));
    for (const Exhibit& exhibit : gallery.exhibits) {
        check(exhibit.hints.where, "the title", exhibit.title);
        check(exhibit.hints.where, "the author's name", exhibit.author);
        check(exhibit.hints.where, "the placard's text", exhibit.about);
    }
}

}  // namespace

Gallery collect(const std::vector<fs::path>& paths, bool withPictures) {
    if (paths.empty()) return collect({builtInGallery()});
    // A Save gives the other works entries in the gallery file, and the same paths must not double them then.
    std::multiset<fs::path> listed;
    for (const fs::path& path : paths) {
        if (paths.size() > 1 && isGalleryFile(path) && isFile(path) && path != builtInGallery())
            listed.merge(sourcesListedIn(path));
    }
    Gallery gallery;
    for (const fs::path& path : paths) {
        std::error_code failure;
        if (!fs::exists(path, failure))
            throw core::Error({path}, failure ? failure.message() : "no such file or folder");
        const size_t before = gallery.exhibits.size();
        if (fs::is_directory(path)) {
            addFolder(gallery, path, withPictures);
            // A Mac's zip has a folder of notes on its files, which a shell's * names too.
            if (gallery.exhibits.size() == before && path.filename() != "__MACOSX")
                throw core::Error(
                    {path}, "this folder holds no shader or model; pictures and videos hang only with --pictures");
        } else if (!listed.contains(canonicalPath(fs::absolute(path)))) {
            addFile(gallery, path);
        }
        checkExhibitCount(gallery.exhibits.size(), path);
    }
    if (gallery.exhibits.empty() && !gallery.ownHall)
        throw core::Error({paths[0]}, "this gallery is empty; add an [[exhibit]]");
    makeNamesDistinct(gallery.exhibits);
    warnOfText(gallery, paths[0]);
    return gallery;
}

Exhibit readAgain(const Origin& origin) {
    if (isGalleryFile(origin.file)) return readGalleryEntry(origin);
    std::vector<Exhibit> all = Exhibit::namedIn(origin.file);
    return std::move(all[std::min(origin.entry, all.size() - 1)]);
}

}  // namespace studio
