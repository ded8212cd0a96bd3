#include "scene/assets/user_model.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <csignal>

#include "base/error.hpp"
#include "base/file_watch.hpp"
#include "base/files.hpp"
#include "base/isolation.hpp"
#include "scene/assets/model_file.hpp"

namespace scene {
namespace {

namespace fs = std::filesystem;

struct Known {
    std::weak_ptr<const Model> model;
    std::map<fs::path, base::Stamp> stamps;
};

/// Loads the model in a child process and discards it, to learn whether assimp survives the file.
void checkInIsolation(const fs::path& file) {
    const size_t size = base::checkedSize(file, 2048);
    const std::string byteOrderMark = base::readPrefix(file, std::min<size_t>(size, 2));
    if (byteOrderMark == "\xFF\xFE" || byteOrderMark == "\xFE\xFF")
        throw base::Error({file}, "UTF-16 text; save it as UTF-8");
    // PLY's reader is known to hang, so its limit is short. Other formats may keep most of their data in further files.
    const size_t seconds = (base::extensionOf(file) == ".ply" ? 2 : 60) + (size >> 19);
    const int signal = base::runIsolated([&] { ModelLoader().load(file); }, seconds);
    if (signal == 0) return;
    throw base::Error({file}, fmt::format("not a readable model, or cut off: it {} the loader",
                                          signal == SIGXCPU ? "hangs" : "crashes"));
}

}  // namespace

std::shared_ptr<const Model> loadUserModel(const fs::path& file) {
    static std::map<fs::path, Known> loaded;
    Known& known = loaded[file];
    const auto holds = [](const auto& entry) { return base::stampOf(entry.first) == entry.second; };
    if (auto model = known.model.lock(); model && std::ranges::all_of(known.stamps, holds)) return model;

    known = {{}, {{file, base::stampOf(file)}}};
    checkInIsolation(file);
    ModelLoader loader;
    auto model = std::make_shared<const Model>(loader.load(file));
    for (const fs::path& part : model->files) known.stamps[part] = base::stampOf(part);
    // A model with a missing texture is not cached, since the texture may turn up in any of several places.
    if (!loader.lacksPictures()) known.model = model;
    return model;
}

}  // namespace scene
