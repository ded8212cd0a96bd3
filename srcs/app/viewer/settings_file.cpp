#include "app/viewer/settings_file.hpp"

#include <fmt/core.h>

#include <nlohmann/json.hpp>

#include "base/files.hpp"

#include <algorithm>

namespace app {
namespace {

namespace fs = std::filesystem;
using Json = nlohmann::basic_json<std::map, std::vector, std::string, bool, int64_t, uint64_t, float>;

constexpr int kFormat = 1;

fs::path settingsPath() {
    const auto variable = [](const char* name) {
        return fs::path(std::getenv(name) != nullptr ? std::getenv(name) : "");
    };
    const fs::path folder =
        variable("XDG_CONFIG_HOME").empty() ? variable("HOME") / ".config" : variable("XDG_CONFIG_HOME");
    return folder / "shaderpixel/settings.json";
}

[[noreturn]] void refuse(const std::string& cause) {
    throw base::Error({settingsPath()}, cause + "; nothing is read from it or saved until it is mended or removed");
}

Json read() {
    std::error_code ignored;
    if (!fs::exists(settingsPath(), ignored)) return {{"format", kFormat}};
    const auto shallow = [](int depth, Json::parse_event_t, Json&) { return depth < 16; };
    Json document = Json::parse(base::readText(settingsPath(), 16), shallow, false);
    if (!document.is_object()) refuse("not a JSON object");
    if (document["format"] != kFormat)
        refuse(fmt::format("its format is not {}, which this ShaderPixel reads", kFormat));
    return document;
}

/// The file is read again first, so that what another window has saved, or a later version has added, is kept.
bool store(ViewerState& viewer, const std::function<void(Json&)>& change) {
    try {
        Json document = read();
        change(document);
        fs::create_directories(settingsPath().parent_path());
        base::writeFile(fs::weakly_canonical(settingsPath()),
                        document.dump(2, ' ', false, Json::error_handler_t::replace) + "\n");
        return true;
    } catch (const std::exception& fault) {
        viewer.tell(fmt::format("Not saved. {}", fault.what()));
        return false;
    }
}

std::string keyOf(const scene::Exhibit& exhibit) {
    const bool builtIn = exhibit.origin.file == scene::builtInGallery();
    return (builtIn ? "" : fs::weakly_canonical(fs::absolute(exhibit.origin.file)).string() + "#") + exhibit.name;
}

glm::vec4 vectorIn(const Json& list) {
    glm::vec4 vector(0);
    for (int i = 0; i < 4 && i < std::ssize(list); ++i) vector[i] = list.at(i);
    return vector;
}

std::map<std::string, float> controlsOf(const ViewerState& viewer) {
    return {{"sensitivity", viewer.controls.sensitivity},
            {"invert-y", viewer.controls.invertY},
            {"drag-look", viewer.controls.dragToLook},
            {"fov", viewer.visitor.camera.fov}};
}

void restoreControls(const Json& stored, const Options& options, ViewerState& viewer) {
    Controls& controls = viewer.controls;
    if (!options.given.contains("--sensitivity"))
        controls.sensitivity = std::clamp(stored.value("sensitivity", 1.F), 0.05F, 20.F);
    if (!options.given.contains("--fov"))
        viewer.visitor.camera.fov = std::clamp(stored.value("fov", options.fov), 20.F, 110.F);
    controls.invertY = controls.invertY || stored.value("invert-y", false);
    controls.dragToLook = controls.dragToLook || stored.value("drag-look", false);
}

}  // namespace

SettingsFile::SettingsFile(const Options& options, ViewerState& viewer) : options_(options), viewer_(viewer) {
    try {
        const Json stored = read();
        restoreControls(stored, options, viewer);
        const Json works = stored.value("works", Json::object());
        for (const auto& [key, work] : works.items()) {
            const Json params = work.value("params", Json::object());
            for (const auto& [name, value] : params.items()) works_[key].values[name] = vectorIn(value);
            if (work.contains("light")) works_[key].light = vectorIn(work["light"]);
        }
    } catch (const base::Error& fault) {
        fmt::print(stderr, "{}\n", fault.what());
    } catch (const Json::exception& fault) {
        base::warn({settingsPath()},
                   fmt::format("a value is of the wrong kind, and the rest is not read: {}", fault.what()));
    }
    controls_ = controlsOf(viewer);
    for (size_t i = 0; i < viewer.gallery.exhibits.size(); ++i) restoreTuning(i);
}

void SettingsFile::restoreTuning(size_t exhibit) {
    const scene::Exhibit& work = viewer_.gallery.exhibits[exhibit];
    const auto found = works_.empty() ? works_.end() : works_.find(keyOf(work));
    if (found == works_.end()) return;
    scene::Adjustment adjustment = found->second;
    scene::Tuning& tuning = viewer_.frame.tunings[exhibit];
    for (const Assignment& assignment : options_.assignments) {
        if (assignment.exhibit == work.name) adjustment.values.erase(assignment.parameter);
    }
    if (tuning.light != work.tuning.light) adjustment.light.reset();
    adjustment.applyTo(work, tuning);
}

void SettingsFile::keepControls() {
    const auto before = std::exchange(controls_, controlsOf(viewer_));
    if (before == controls_) return;
    store(viewer_, [&](Json& document) {
        for (const auto& [name, value] : controls_) {
            const bool flag = name == "invert-y" || name == "drag-look";
            if (value != before.at(name)) document[name] = flag ? Json(value != 0) : Json(value);
        }
    });
}

void SettingsFile::keepTuning(size_t exhibit) {
    const scene::Exhibit& work = viewer_.gallery.exhibits[exhibit];
    const scene::Tuning& tuning = viewer_.frame.tunings[exhibit];
    const auto adjustment = scene::Adjustment::of(work, tuning);
    Json entry{{"params", Json::object()}};
    for (const glsl::Parameter& parameter : work.source.parameters) {
        const auto assigned = [&](const Assignment& a) {
            return a.exhibit == work.name && a.parameter == parameter.name;
        };
        if (!adjustment.values.contains(parameter.name) && std::ranges::none_of(options_.assignments, assigned))
            continue;
        for (int i = 0; i < parameter.components(); ++i)
            entry["params"][parameter.name].push_back(tuning.values.at(parameter.name)[i]);
    }
    if (const auto light = adjustment.light) entry["light"] = {light->x, light->y, light->z};
    if (store(viewer_, [&](Json& document) { document["works"][keyOf(work)] = entry; }))
        viewer_.tell("Saved in " + settingsPath().string());
}

}  // namespace app
