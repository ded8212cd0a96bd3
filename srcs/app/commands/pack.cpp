#include <fmt/format.h>

#include "app/commands/commands.hpp"
#include "app/loading/collecting.hpp"
#include "app/progress_bar.hpp"
#include "base/atomic_file.hpp"
#include "base/atomic_folder.hpp"
#include "base/files.hpp"
#include "base/process.hpp"
#include "scene/files/gallery_file.hpp"
#include "scene/files/gallery_writer.hpp"
#include "scene/files/packing_list.hpp"
#include "scene/hall/layout.hpp"

namespace app {
namespace {

namespace fs = std::filesystem;

constexpr const char* kLauncher = "open-show.sh";

scene::Gallery showToPack(const Options& options) {
    scene::Gallery gallery = collectAsAsked(options, options.paths);
    tuneAsAsked(options, gallery);
    if (!options.audio.empty()) gallery.audio = options.audio;
    for (const scene::Exhibit& exhibit : gallery.exhibits) {
        if (!exhibit.error.empty()) throw base::Error::worded(exhibit.error + "\nNothing was packed.");
    }
    scene::Gallery arranged = gallery;
    scene::arrange(arranged);
    for (const std::string& warning : arranged.warnings) base::report(warning);
    return gallery;
}

/// A shader may build a path in a way that cannot be followed. Then the show must not pass for whole.
void checkStandsAlone(const fs::path& folder, const scene::Gallery& original) {
    const scene::Gallery packed = scene::readGalleryFile(folder / "gallery.toml");
    const auto countFiles = [](const scene::Exhibit& work) {
        std::set<fs::path> files;
        for (const fs::path& file : work.files()) {
            if (fs::is_regular_file(file)) files.insert(base::canonicalPath(file));
        }
        return files.size();
    };
    for (size_t i = 0; i < packed.exhibits.size(); ++i) {
        const scene::Exhibit& work = packed.exhibits[i];
        if (!work.error.empty() || countFiles(work) < countFiles(original.exhibits[i])) {
            throw base::Error({original.exhibits[i].file},
                              "it does not find all its files once it is moved; put them beside it, and name them so");
        }
    }
}

/// A program that runs from a bundle copies that. One that runs from its sources makes one.
void addProgram(const base::AtomicFolder& folder, const Options& options) {
    const fs::path bundle = base::dataFolder().parent_path().parent_path();
    const fs::path script = base::dataFolder() / "packaging/bundle.sh";
    if (fs::exists(bundle / "licences") && fs::exists(bundle / "bin/shaderpixel")) {
        for (const char* part : {"shaderpixel", "bin", "lib", "licences", "share"})
            folder.copy(bundle / part, fs::path("program") / part);
    } else if (fs::exists(script)) {
        base::report("Gathering the program's libraries.");
        base::Process making({script, fs::absolute(folder.path() / "program"), base::dataFolder() / "shaderpixel"});
        const base::Process::Result& result = making.wait();
        if (result.status != 0) throw base::Error({options.output}, "cannot add the program: " + result.err);
    } else {
        throw base::Error("--with-program needs the program of `make bundle`, or one in its source folder");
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

int pack(const Options& options) {
    base::onInterruption("\nshaderpixel: error: interrupted; nothing was written\n");
    const scene::Gallery gallery = showToPack(options);
    const scene::PackingList list(gallery);
    base::AtomicFolder folder(options.output);
    const render::Progress progress = progressBar();
    int64_t done = 0;
    for (const auto& [place, item] : list.items()) {
        item.absolutes.empty() ? folder.copy(item.source, place) : folder.write(place, list.rewritten(place));
        progress("files", ++done, std::ssize(list.items()));
    }
    folder.write("gallery.toml", scene::galleryText(gallery, [&](const fs::path& file) { return list.placeOf(file); }));
    checkStandsAlone(folder.path(), gallery);
    if (options.withProgram) addProgram(folder, options);
    folder.publish();
    fmt::print("{}\n", (options.output / (options.withProgram ? kLauncher : "gallery.toml")).string());
    return 0;
}

}  // namespace app
