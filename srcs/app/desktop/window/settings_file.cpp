#include "app/desktop/window/settings_file.hpp"

#include "player/walk/adjustment.hpp"

namespace app {
namespace {

using Json = SettingsStore::Json;

void passOver(const std::string& what, std::string_view fault) {
    core::warn({SettingsStore::path()}, fmt::format("{} {}, and is passed over", what, fault));
}

/// The key's value. There is none if the key is missing, or, with a warning, if the value is of another kind.
std::optional<Json> valueAt(const Json& object, const std::string& key, bool (Json::*isRight)() const noexcept,
                            const char* kind) {
    if (!object.contains(key)) return std::nullopt;
    if ((object[key].*isRight)()) return std::optional<Json>(std::in_place, object[key]);
    passOver('"' + key + '"', fmt::format("must be {}", kind));
    return std::nullopt;
}

Json objectAt(const Json& object, const std::string& key) {
    return valueAt(object, key, &Json::is_object, "an object, in braces").value_or(Json::object());
}

std::vector<double> numbersAt(const Json& object, const std::string& key) {
    const auto list = valueAt(object, key, &Json::is_array, "a list of numbers, in brackets");
    if (!list) return {};
    if (!list->empty() && std::ranges::all_of(*list, &Json::is_number)) return list->get<std::vector<double>>();
    passOver('"' + key + '"', "must be a list of numbers");
    return {};
}

/// Writes numbers by their shortest digits, so that 0.1 does not become 0.10000000149.
Json listOf(std::span<const float> numbers) { return Json::parse(fmt::format("[{}]", fmt::join(numbers, ","))); }

std::optional<glm::vec4> valueFor(const show::Parameter& parameter, const std::vector<double>& numbers) {
    glm::vec4 value(0);
    for (int i = 0; i < parameter.components() && i < std::ssize(numbers); ++i)
        value[i] = static_cast<float>(std::clamp(numbers[i], -1e38, 1e38));
    return parameter.accepts(value) ? std::optional(value) : std::nullopt;
}

std::map<std::string, float> controlsOf(const ViewerState& viewer) {
    return {{"sensitivity", viewer.controls.sensitivity},
            {"invert-y", viewer.controls.invertY},
            {"drag-look", viewer.controls.dragToLook},
            {"sharp", viewer.controls.prefersSharp},
            {"fov", viewer.visitor.camera.fov}};
}

void restoreControls(const Json& stored, const WalkOptions& options, ViewerState& viewer) {
    const auto number = [&](const std::string& key, double low, double high, float& into) {
        const auto value = valueAt(stored, key, &Json::is_number, "a number");
        if (value && !options.overriddenSettings.contains(key))
            into = static_cast<float>(std::clamp(value->get<double>(), low, high));
    };
    const auto flag = [&](const std::string& key, bool& into) {
        into = valueAt(stored, key, &Json::is_boolean, "true or false") == Json(true) || into;
    };
    number("sensitivity", 0.05, 20, viewer.controls.sensitivity);
    number("fov", 20, 110, viewer.visitor.camera.fov);
    flag("invert-y", viewer.controls.invertY);
    flag("drag-look", viewer.controls.dragToLook);
    flag("sharp", viewer.controls.prefersSharp);
}

bool store(const SettingsStore::Edits& edits, ViewerState& viewer) {
    try {
        SettingsStore::write(edits);
        return true;
    } catch (const std::exception& fault) {
        viewer.complain("Not saved. " + core::messageOf(fault));
        return false;
    }
}

}  // namespace

SettingsFile::SettingsFile(const WalkOptions& options, ViewerState& viewer) : options_(options), viewer_(viewer) {
    Json stored = Json::object();
    try {
        stored = SettingsStore::read();
    } catch (const core::Error& fault) {
        viewer.complain(fault.what());
    }
    restoreControls(stored, options, viewer);
    controls_ = controlsOf(viewer);

    const Json works = objectAt(stored, "works");
    for (const auto& entry : works.items()) {
        const Json work = objectAt(works, entry.key());
        const Json params = objectAt(work, "params");
        Stored& known = works_[entry.key()];
        for (const auto& param : params.items()) {
            if (auto numbers = numbersAt(params, param.key()); !numbers.empty()) known.values[param.key()] = numbers;
        }
        const std::vector<double> light = numbersAt(work, "light");
        if (light.size() == 3 && std::ranges::all_of(light, [](double each) { return std::abs(each) < 1e12; })) {
            known.light = glm::vec3(light[0], light[1], light[2]);
        } else if (!light.empty()) {
            passOver("the light of " + entry.key(), "must be three numbers of a usual size");
        }
    }
    for (size_t i = 0; i < viewer.gallery.exhibits.size(); ++i) restoreTuning(i);
}

/// JSON holds only UTF-8, so a file's name is taken as it comes back from there.
std::string SettingsFile::keyOf(const studio::Exhibit& exhibit) const {
    const bool builtIn = exhibit.origin.file == studio::builtInGallery();
    const std::string file =
        builtIn ? "" : studio::canonicalPath(options_.workingFolder / exhibit.origin.file).string() + "#";
    return Json::parse(Json(file + exhibit.name).dump(-1, ' ', false, Json::error_handler_t::replace));
}

bool SettingsFile::isAssigned(const studio::Exhibit& work, const std::string& parameter) const {
    return std::ranges::any_of(options_.show.overrides.assignments, [&](const studio::Assignment& each) {
        return studio::isSameName(each.exhibit, work.name) && each.parameter == parameter;
    });
}

void SettingsFile::restoreTuning(size_t exhibit) {
    const studio::Exhibit& work = viewer_.gallery.exhibits[exhibit];
    const auto found = works_.empty() ? works_.end() : works_.find(keyOf(work));
    if (found == works_.end()) return;
    show::Tuning& tuning = viewer_.frame.tunings[exhibit];
    player::Adjustment adjustment;
    for (const show::Parameter& parameter : work.source.parameters) {
        const auto stored = found->second.values.find(parameter.name);
        if (stored == found->second.values.end() || isAssigned(work, parameter.name)) continue;
        if (const auto value = valueFor(parameter, stored->second)) {
            adjustment.values[parameter.name] = *value;
        } else {
            passOver(fmt::format("{}.{}", work.name, parameter.name), fmt::format("is no usable {}", parameter.type));
            found->second.values.erase(stored);
        }
    }
    if (tuning.light == work.tuning.light) adjustment.light = found->second.light;
    adjustment.applyTo(work, tuning);
}

void SettingsFile::keepControls() {
    const auto before = std::exchange(controls_, controlsOf(viewer_));
    SettingsStore::Edits edits;
    for (const auto& [name, value] : controls_) {
        const bool flag = name != "sensitivity" && name != "fov";
        if (value != before.at(name))
            edits.emplace_back(std::vector{name}, flag ? Json(value != 0) : listOf({&value, 1})[0]);
    }
    if (!edits.empty()) store(edits, viewer_);
}

/// What the file will have for the work after the edits that this adds.
SettingsFile::Stored SettingsFile::storedAfter(size_t exhibit, SettingsStore::Edits& edits) {
    const studio::Exhibit& work = viewer_.gallery.exhibits[exhibit];
    const show::Tuning& tuning = viewer_.frame.tunings[exhibit];
    const auto adjustment = player::Adjustment::of(work, tuning);
    const std::string key = keyOf(work);
    Stored stored = works_[key];
    for (const show::Parameter& parameter : work.source.parameters) {
        const std::string& name = parameter.name;
        const auto now = tuning.values.contains(name) ? std::optional(tuning.values.at(name)) : std::nullopt;
        const bool own = !now || (!adjustment.values.contains(name) && !isAssigned(work, name));
        if (stored.values.contains(name) ? valueFor(parameter, stored.values[name]) == now : own) continue;
        const Json list = now && !own ? listOf(std::span(&now->x, parameter.components())) : Json();
        edits.emplace_back(SettingsStore::Keys{"works", key, "params", name}, list);
        stored.values.erase(name);
        if (!list.is_null()) stored.values[name] = list.get<std::vector<double>>();
    }
    const auto light = adjustment.light;
    if (stored.light ? glm::distance(work.box.toWorld(*stored.light), tuning.light) > 1e-4F : light.has_value()) {
        edits.emplace_back(SettingsStore::Keys{"works", key, "light"},
                           light ? listOf(std::span(&light->x, 3)) : Json());
        stored.light = light;
    }
    return stored;
}

void SettingsFile::keepTunings() {
    SettingsStore::Edits edits;
    decltype(works_) after = works_;
    for (size_t i = 0; i < viewer_.gallery.exhibits.size(); ++i)
        after[keyOf(viewer_.gallery.exhibits[i])] = storedAfter(i, edits);
    if (!store(edits, viewer_)) return;
    works_ = after;
    viewer_.tell("Saved in " + SettingsStore::path().string());
}

void SettingsFile::forgetUsersWorks() {
    SettingsStore::Edits edits;
    for (const studio::Exhibit& work : viewer_.gallery.exhibits) {
        if (work.origin.file != studio::builtInGallery() && work.error.empty() && !works_.empty() &&
            works_.erase(keyOf(work)) > 0)
            edits.emplace_back(SettingsStore::Keys{"works", keyOf(work)}, Json());
    }
    if (!edits.empty()) store(edits, viewer_);
}

}  // namespace app
