#include "studio/export/pack.hpp"

#include "studio/curate/gallery_writer.hpp"
#include "studio/export/packing_list.hpp"
#include "studio/files/atomic_folder.hpp"
#include "studio/import/files_read.hpp"
#include "studio/import/loaded_show.hpp"
#include "studio/import/saved_shows.hpp"
#include "studio/media/track_file.hpp"

namespace studio {
namespace {

namespace fs = std::filesystem;

constexpr const char* kLauncher = "open-show.sh";

void copyItem(const PackingList& list, const fs::path& file, const AtomicFolder& folder) {
    const PackingList::Item& item = list.items().at(file);
    const fs::path place = list.placeOf(file);
    if (item.role != PackingList::Item::Role::Media) {
        folder.write(place, list.rewritten(file));
    } else if (item.streams.picture || item.streams.sound) {
        folder.makeFolderFor(place);
        if (const auto fault = remux(file, folder.path() / place, item.streams))
            throw core::Error({file}, "ffmpeg cannot copy it without its private metadata: " + *fault);
    } else {
        folder.write(place, withoutPrivateMetadata(readBytes(file, 2048)));
    }
}

/// Opens a pack, and holds it to the show that it was made from.
class PackCheck {
public:
    PackCheck(const PackingList& list, const fs::path& folder) : folder_(canonicalPath(fs::absolute(folder))) {
        for (const auto& [file, item] : list.items()) originals_[folder_ / list.placeOf(file)] = file;
    }

    void run(const Gallery& original, const TrialOptions& trial, const core::Progress& progress) const try {
        const LoadedShow packed({.selection = {.paths = {folder_ / "gallery.toml"}}, .trial = trial, .quiet = true});
        if (original.ownHall)
            expectSame(filesReadBy(packed.gallery.hallFile, *packed.gallery.ownHall),
                       filesReadBy(original.hallFile, *original.ownHall));
        for (size_t i = 0; i < original.exhibits.size(); ++i) {
            const Exhibit& work = packed.gallery.exhibits[i];
            if (!work.error.empty()) throw core::Error::worded(work.error);
            expectSame(filesReadBy(work), filesReadBy(original.exhibits[i]));
            const Verdict verdict = work.hasCode() ? Trial(trial, work, work.tuning, 0, false).wait() : Verdict();
            for (const std::string& warning : verdict.warnings) core::report(inOriginals(warning));
            if (!verdict.error.empty()) throw core::Error::worded(verdict.error);
            progress("works", static_cast<int64_t>(i) + 1, std::ssize(original.exhibits));
        }
    } catch (const core::Error& fault) {
        throw core::Error::worded(inOriginals(fault.what()));
    }

private:
    /// Each file that the packed work reads must be the pack's copy of the one that the original reads, or the
    /// program's own.
    void expectSame(const std::vector<fs::path>& packed, const std::vector<fs::path>& original) const {
        const auto isCopy = [&](const fs::path& copy, const fs::path& file) {
            const auto known = originals_.find(canonicalPath(copy));
            if (known != originals_.end()) return canonicalPath(known->second) == canonicalPath(file);
            return copy == file && isWithin(canonicalPath(copy), dataFolder() / "shaders");
        };
        const auto [copy, file] = std::ranges::mismatch(packed, original, isCopy);
        if (copy == packed.end() && file == original.end()) return;
        const fs::path name = file != original.end() ? *file : copy->filename();
        throw core::Error(
            {original[0]},
            fmt::format("once it is moved, it no longer finds the same {}; put that beside it, and name it so",
                        name.string()));
    }

    /// The message, with the originals' names for their copies'.
    std::string inOriginals(std::string message) const {
        for (const auto& [copy, file] : originals_) {
            const std::string place = copy.string() + ':';
            for (size_t at = message.find(place); at != std::string::npos; at = message.find(place, at + 1))
                message.replace(at, place.size() - 1, file.string());
        }
        return message;
    }

    fs::path folder_;
    std::map<fs::path, fs::path> originals_;  // by their copies
};

/// A program that runs from a bundle copies that. One that runs from its sources makes one.
void addProgram(const AtomicFolder& folder, const fs::path& output) {
    const fs::path bundle = dataFolder().parent_path().parent_path();
    const fs::path script = dataFolder() / "packaging/bundle.sh";
    if (fs::exists(bundle / "licences") && fs::exists(bundle / "bin/shaderpixel")) {
        for (const char* part : {"shaderpixel", "bin", "lib", "licences", "share"})
            folder.copy(bundle / part, fs::path("program") / part);
    } else if (fs::exists(script)) {
        core::report("Gathering the program's libraries.");
        Process making({script, fs::absolute(folder.path() / "program"), dataFolder() / "shaderpixel"});
        const Process::Result& result = making.wait();
        if (result.status != 0) throw core::Error({output}, "cannot add the program: " + result.err);
    } else {
        throw core::Error("--with-program needs the program of `make bundle`, or one in its source folder");
    }
    folder.write(kLauncher,
                 "#!/bin/sh\n"
                 "# Opens this show, wherever its folder is. Options such as --kiosk are handed on.\n"
                 "here=$(dirname \"$(readlink -f \"$0\")\")\n"
                 "exec \"$here/program/shaderpixel\" \"$@\" \"$here/gallery.toml\"\n");
    using enum fs::perms;
    fs::permissions(folder.path() / kLauncher, owner_exec | group_exec | others_exec, fs::perm_options::add);
}

}  // namespace

fs::path pack(Gallery gallery, const PackOptions& options, const core::Progress& progress) {
    if (!gallery.audio.empty()) loadTrack(gallery.audio);  // which names its fault
    const PackingList list(gallery);
    AtomicFolder folder(options.output);
    for (int64_t done = 0; const auto& [file, item] : list.items()) {
        copyItem(list, file, folder);
        progress("files", ++done, std::ssize(list.items()));
    }
    for (Exhibit& work : gallery.exhibits) work.index = list.indexOf(work);
    folder.write("gallery.toml", std::string(kPackHeading) +
                                     galleryText(gallery, [&](const fs::path& file) { return list.placeOf(file); }));
    PackCheck(list, folder.path()).run(gallery, options.trial, progress);
    if (options.withProgram) addProgram(folder, options.output);
    folder.publish();
    return options.output / (options.withProgram ? kLauncher : "gallery.toml");
}

}  // namespace studio
