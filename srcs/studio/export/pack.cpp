#include "studio/export/pack.hpp"

#include "studio/curate/gallery_writer.hpp"
#include "studio/export/packing_list.hpp"
#include "studio/files/atomic_folder.hpp"
#include "studio/files/files.hpp"
#include "studio/files/process.hpp"
#include "studio/import/gallery_file.hpp"

namespace studio {
namespace {

namespace fs = std::filesystem;

constexpr const char* kLauncher = "open-show.sh";

/// A shader may build a path in a way that cannot be followed. Then the show must not pass for whole.
void checkStandsAlone(const fs::path& folder, const Gallery& original) {
    const Gallery packed = readGalleryFile(folder / "gallery.toml");
    const auto countFiles = [](const Exhibit& work) {
        std::set<fs::path> files;
        for (const fs::path& file : work.files()) {
            if (fs::is_regular_file(file)) files.insert(canonicalPath(file));
        }
        return files.size();
    };
    for (size_t i = 0; i < packed.exhibits.size(); ++i) {
        const Exhibit& work = packed.exhibits[i];
        if (!work.error.empty() || countFiles(work) < countFiles(original.exhibits[i])) {
            throw core::Error({original.exhibits[i].file},
                              "it does not find all its files once it is moved; put them beside it, and name them so");
        }
    }
}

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

fs::path pack(const Gallery& gallery, const fs::path& output, bool withProgram, const core::Progress& progress) {
    const PackingList list(gallery);
    AtomicFolder folder(output);
    int64_t done = 0;
    for (const auto& [place, item] : list.items()) {
        item.absolutes.empty() ? folder.copy(item.source, place) : folder.write(place, list.rewritten(place));
        progress("files", ++done, std::ssize(list.items()));
    }
    folder.write("gallery.toml", galleryText(gallery, [&](const fs::path& file) { return list.placeOf(file); }));
    checkStandsAlone(folder.path(), gallery);
    if (withProgram) addProgram(folder, output);
    folder.publish();
    return output / (withProgram ? kLauncher : "gallery.toml");
}

}  // namespace studio
