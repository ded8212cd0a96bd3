#include "studio/import/saved_shows.hpp"

#include "studio/files/file_watch.hpp"
#include "studio/import/gallery_file.hpp"
#include "studio/text/pattern.hpp"

namespace studio {
namespace {

namespace fs = std::filesystem;

fs::path sourceOf(const TomlTable& entry, const fs::path& file) {
    return canonicalPath(fs::absolute(file).parent_path() / entry.text("source").value_or(""));
}

/// Whether the file is in the works/ of a gallery.toml that has a pack's heading.
bool liesInPack(const fs::path& file) {
    for (fs::path folder = file.parent_path(); folder.has_relative_path(); folder = folder.parent_path()) {
        const fs::path gallery = folder.parent_path() / "gallery.toml";
        if (folder.filename() == "works" && isFile(gallery) && readText(gallery, 16).starts_with(kPackHeading))
            return true;
    }
    return false;
}

/// The newest first. A folder's scan has dealt with its own gallery files.
std::vector<fs::path> savedNear(const Gallery& gallery) {
    std::set<fs::path> folders;
    for (const Exhibit& work : gallery.exhibits) {
        if (work.origin.file != builtInGallery()) folders.insert({work.origin.file.parent_path(), fs::path()});
    }
    std::set<fs::path> known;
    for (const fs::path& source : gallery.sources) known.insert(inRealFolder(source));
    std::vector<fs::path> files;
    std::error_code ignored;
    for (const fs::path& folder : folders) {
        for (const fs::path& entry : fs::directory_iterator(folder / ".", ignored)) {
            const fs::path file = folder / entry.filename();
            if (saveNumberOf(file, "gallery") + saveNumberOf(file, "show") > 0 &&
                known.insert(inRealFolder(file)).second)
                files.push_back(file);
        }
    }
    std::ranges::sort(files, std::greater(),
                      [&](const fs::path& file) { return std::pair(fs::last_write_time(file, ignored), file); });
    return files;
}

const Exhibit* tunedOtherwiseIn(const fs::path& file, const Gallery& gallery) try {
    std::multimap<fs::path, const Exhibit*> works;
    for (const Exhibit& work : gallery.exhibits) works.emplace(canonicalPath(fs::absolute(work.file)), &work);
    const std::vector<TomlTable> entries = TomlTable::read(file).tables("exhibit");
    for (size_t i = 0; i < entries.size(); ++i) {
        const auto [first, end] = works.equal_range(sourceOf(entries[i], file));
        if (first == end || first->second->tuning.values.empty()) continue;
        const Exhibit saved = readGalleryEntry({file, i});
        const auto isSame = [&](const auto& work) { return work.second->index == saved.index; };
        const auto agrees = [&](const auto& work) {
            return isSame(work) && work.second->tuning.values == saved.tuning.values;
        };
        const auto same = std::find_if(first, end, isSame);
        if (saved.error.empty() && same != end && std::none_of(first, end, agrees)) return same->second;
    }
    return nullptr;
} catch (const core::Error&) {
    return nullptr;  // nobody has asked for that file
}

}  // namespace

int saveNumberOf(const fs::path& file, std::string_view stem) {
    static const Pattern name(R"((gallery|show)(?:-(\d{1,6}))?)");
    const std::vector<std::string> match =
        extensionOf(file) == ".toml" ? name.match(file.stem()) : std::vector<std::string>();
    return match.empty() || match[1] != stem ? 0 : match[2].empty() ? 1 : std::stoi(match[2]);
}

std::multiset<fs::path> sourcesListedIn(const fs::path& file) {
    std::multiset<fs::path> sources;
    for (const TomlTable& entry : TomlTable::read(file).tables("exhibit")) sources.insert(sourceOf(entry, file));
    return sources;
}

/// One unchanged work gives a pack away. So do works that have all been either edited or renamed since. A pack of the
/// first release has no heading, so there all must be unchanged.
bool isPackOf(const fs::path& file, const std::vector<fs::path>& files) try {
    const fs::path folder = canonicalPath(fs::absolute(file)).parent_path();
    if (std::error_code ignored; !fs::is_directory(folder / "works", ignored)) return false;
    const std::string text = readText(file, 16);
    const bool headed = text.starts_with(kPackHeading.substr(0, kPackHeading.size() - 1));
    std::vector<fs::path> others;
    std::ranges::copy_if(files, std::back_inserter(others), [&](const fs::path& other) {
        return !isWithin(canonicalPath(fs::absolute(other)), folder) && !liesInPack(other);
    });

    size_t unchanged = 0, alike = 0;
    const std::multiset<fs::path> sources = sourcesListedIn(file);
    for (const fs::path& copy : sources) {
        int best = 0;
        for (const fs::path& other : others) {
            const bool sameBytes = other.extension() == copy.extension() && stampOf(other)[1] == stampOf(copy)[1] &&
                                   readBytes(other, 2048) == readBytes(copy, 2048);
            best = std::max(best, (sameBytes ? 1 : 0) + (other.filename() == copy.filename() ? 1 : 0));
        }
        if (!isWithin(copy, folder / "works")) continue;
        unchanged += best == 2 ? 1 : 0;
        alike += best > 0 ? 1 : 0;
    }
    if (sources.empty()) return false;
    return headed ? unchanged > 0 || alike == sources.size()
                  : text.starts_with("format = 1\n") && unchanged == sources.size();
} catch (const core::Error&) {
    return false;
}

std::optional<fs::path> savedShowFor(const Gallery& gallery) {
    std::multiset<fs::path> own;
    for (const Exhibit& work : gallery.exhibits) own.insert(canonicalPath(fs::absolute(work.file)));
    for (const fs::path& file : savedNear(gallery)) {
        try {
            if (sourcesListedIn(file) == own) return file;
        } catch (const core::Error&) {
            continue;  // nobody has asked for that file
        }
    }
    return std::nullopt;
}

void noteSavedShows(const Gallery& gallery) {
    for (const fs::path& file : savedNear(gallery)) {
        if (const Exhibit* work = tunedOtherwiseIn(file, gallery)) {
            core::report(core::describe(
                {file}, "note",
                fmt::format("it has other values for {}, and is not read; give it as the PATH to get them",
                            work->name)));
            return;
        }
    }
}

}  // namespace studio
