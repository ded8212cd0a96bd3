#include "app/desktop/window/settings_store.hpp"

#include <sys/file.h>

#include "core/error.hpp"
#include "studio/files/files.hpp"

namespace app {
namespace {

namespace fs = std::filesystem;
using Json = SettingsStore::Json;

constexpr int kFormat = 1;

[[noreturn]] void refuse(const std::string& cause) {
    throw core::Error({SettingsStore::path()},
                      cause + "; nothing is read from it or saved until it is mended or removed");
}

void apply(Json& document, const SettingsStore::Keys& keys, const Json& value) {
    Json* object = &document;
    for (size_t i = 0; i + 1 < keys.size(); ++i) {
        if (value.is_null() && !object->contains(keys[i])) return;
        object = &(*object)[keys[i]];
        if (object->is_null()) *object = Json::object();
        if (!object->is_object())
            throw core::Error({SettingsStore::path()},
                              fmt::format("\"{}\" must be an object, in braces; mend or remove it", keys[i]));
    }
    if (value.is_null()) {
        object->erase(keys.back());
    } else {
        (*object)[keys.back()] = value;
    }
}

}  // namespace

fs::path SettingsStore::path() {
    const auto variable = [](const char* name) {
        return fs::path(std::getenv(name) != nullptr ? std::getenv(name) : "");
    };
    const fs::path folder =
        variable("XDG_CONFIG_HOME").empty() ? variable("HOME") / ".config" : variable("XDG_CONFIG_HOME");
    return folder / "shaderpixel/settings.json";
}

Json SettingsStore::read() {
    std::error_code ignored;
    if (!fs::exists(path(), ignored)) return {{"format", kFormat}};
    const auto shallow = [](int depth, Json::parse_event_t, Json&) {
        if (depth > 100) refuse("it is nested deeper than the limit of 100");
        return true;
    };
    Json document = Json::parse(studio::readText(path(), 16), shallow, false);
    if (!document.is_object()) refuse("not a JSON object");
    if (document["format"] != kFormat)
        refuse(fmt::format("its format is not {}, which this ShaderPixel reads", kFormat));
    return document;
}

void SettingsStore::write(const Edits& edits) {
    fs::create_directories(path().parent_path());
    const fs::path file = studio::canonicalPath(path());
    // The file itself is replaced, so the lock is on its folder.
    const std::unique_ptr<FILE, int (*)(FILE*)> folder(std::fopen(file.parent_path().c_str(), "re"), std::fclose);
    if (folder) flock(fileno(folder.get()), LOCK_EX);

    const Json before = read();
    Json document = before;
    for (const auto& [keys, value] : edits) apply(document, keys, value);
    if (document != before)
        studio::writeFile(file, document.dump(2, ' ', false, Json::error_handler_t::replace) + "\n");
}

}  // namespace app
