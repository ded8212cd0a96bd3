// The settings file as a JSON document, of which a save changes single values.
#pragma once

#include <nlohmann/json.hpp>

#include "core/prelude.hpp"

namespace app {

class SettingsStore {
public:
    using Json = nlohmann::ordered_json;
    using Keys = std::vector<std::string>;
    /// A null value removes its key.
    using Edits = std::vector<std::pair<Keys, Json>>;

    static std::filesystem::path path();
    /// Throws if the file is damaged, or of a newer format.
    static Json read();
    /// The file is locked and read again first, so all else in it is kept, what another window has just saved too.
    static void write(const Edits& edits);
};

}  // namespace app
