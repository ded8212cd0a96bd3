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

void quarantine(const fs::path& file) {
    const std::string bytes = base::readBytes(file, 2048);
    if (bytes.starts_with("\xFF\xFE") || bytes.starts_with("\xFE\xFF"))
        throw base::Error({file}, "UTF-16 text; save it as UTF-8");
    // Other formats may keep their bulk in further files. It is PLY's reader that is known to hang.
    const size_t seconds = (base::extensionOf(file) == ".ply" ? 2 : 60) + (bytes.size() >> 19);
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
    quarantine(file);
    ModelLoader loader;
    auto model = std::make_shared<const Model>(loader.load(file));
    for (const fs::path& part : model->files) known.stamps[part] = base::stampOf(part);
    if (!loader.lacksPictures()) known.model = model;  // a missing one may turn up in any of several places
    return model;
}

}  // namespace scene
