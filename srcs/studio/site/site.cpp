#include "studio/site/site.hpp"

#include <zlib.h>

#include "studio/files/files.hpp"
#include "studio/glsl/variants.hpp"
#include "studio/layout/layout.hpp"
#include "studio/layout/staging.hpp"
#include "studio/site/site_media.hpp"
#include "studio/site/site_page.hpp"
#include "studio/site/web_shaders.hpp"
#include "studio/text/font.hpp"

namespace studio {
namespace {

namespace fs = std::filesystem;

fs::path playerFolder() { return dataFolder() / "web"; }

/// A file host need not compress what it serves, so the page inflates these files itself.
std::string deflated(const std::string& bytes) {
    uLongf size = compressBound(bytes.size());
    std::string packed(size, '\0');
    compress(reinterpret_cast<Bytef*>(packed.data()), &size, reinterpret_cast<const Bytef*>(bytes.data()),
             bytes.size());
    packed.resize(size);
    return packed;
}

/// A work that WebGL 2 cannot run gets its error. One whose sound pass alone is at fault stays silent.
void addShaders(show::Exhibit& work, show::SiteWork& site) {
    for (const show::ShaderRequest& request : glsl::variantsFor(work)) {
        try {
            site.shaders[show::variantName(request)] = crossCompiled(request);
        } catch (const BeyondWebGl& reason) {
            const bool ofSound = show::variantName(request) == "sound";
            const std::string message =
                fmt::format("WebGL 2 cannot run {}: {}", ofSound ? "its sound" : "it", reason.what());
            core::warn({work.file}, message);
            if (ofSound) continue;
            work.error = core::describe({work.file.filename()}, "error", message);
            site.shaders.clear();
            return;
        }
    }
}

show::Show soloOf(const Exhibit& work, const show::Exhibit& inSite, const std::string& title) {
    Gallery alone;
    alone.title = title;
    alone.exhibits = {work};
    isolate(alone, 0);
    show::Show solo = stage(alone);
    solo.exhibits[0].source = inSite.source;
    solo.exhibits[0].error = inSite.error;
    return solo;
}

/// Only Inter is known to be free to hand on. Its licence is in its files.
bool addFonts(const AtomicFolder& folder) {
    std::string css;
    for (const auto& [style, weight] : {std::pair("regular", 400), std::pair("semibold", 600)}) {
        const fs::path file = findFont(style).file;
        if (!file.filename().string().starts_with("Inter") || extensionOf(file) == ".ttc") return false;
        const std::string name = fmt::format("inter-{}{}", weight, extensionOf(file));
        folder.copy(file, name);
        css += fmt::format("@font-face {{ font-family: Inter; font-weight: {}; font-display: swap; src: url({}); }}\n",
                           weight, name);
    }
    folder.write("fonts.css", css);
    return true;
}

}  // namespace

void requireWebPlayer() {
    if (!isFile(playerFolder() / "player.wasm"))
        throw core::Error(
            "pack --web needs the web player; run `make web` in ShaderPixel's source folder, before any `make "
            "install`");
}

void writeSite(const LoadedShow& loaded, const std::string& url, const AtomicFolder& folder,
               const core::Progress& progress) {
    SiteMediaWriter media(folder);
    show::SiteShow site{loaded.show,
                        {},
                        engineStagesForWeb(),
                        loaded.gallery.audio.empty() ? "" : media.addSound(loaded.gallery.audio)};
    for (size_t i = 0; i < site.show.exhibits.size(); ++i) {
        show::Exhibit& work = site.show.exhibits[i];
        show::SiteWork own;
        addShaders(work, own);
        if (work.error.empty()) media.addChannels(work, own);
        folder.write(fmt::format("works/{}.bin", i), deflated(archive(std::move(own), encodeForSite)));
        site.solos.push_back(soloOf(loaded.gallery.exhibits[i], work, site.show.title));
        progress("shaders", static_cast<int64_t>(i) + 1, std::ssize(site.show.exhibits));
    }
    folder.write("show.bin", deflated(archive(std::move(site), encodeForSite)));

    for (const fs::path& file : fs::directory_iterator(playerFolder())) {
        if (file.extension() == ".js" || file.extension() == ".css") folder.copy(file, file.filename());
    }
    folder.write("player.bin", deflated(readBytes(playerFolder() / "player.wasm", 64)));
    const size_t bytes = fs::file_size(folder.path() / "show.bin") + fs::file_size(folder.path() / "player.bin");
    folder.write("index.html",
                 sitePage(readText(playerFolder() / "index.html", 1), loaded.show, {url, bytes, addFonts(folder)}));
}

}  // namespace studio
