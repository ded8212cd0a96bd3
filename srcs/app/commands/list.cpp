#include <fmt/format.h>

#include <nlohmann/json.hpp>

#include "app/commands/commands.hpp"
#include "app/loading/collecting.hpp"
#include "glsl/dialects/dialect.hpp"

namespace app {
namespace {

using Json = nlohmann::ordered_json;

/// By its shortest digits, so that 0.1 does not become 0.10000000149.
Json plain(float number) { return Json::parse(fmt::format("{}", number)); }

Json describe(const glsl::Parameter& parameter, const scene::Tuning& tuning) {
    Json entry{{"name", parameter.name}, {"type", parameter.type}, {"label", parameter.label}};
    if (const auto found = tuning.values.find(parameter.name); found != tuning.values.end()) {
        Json numbers;
        for (int i = 0; i < parameter.components(); ++i) numbers.push_back(plain(found->second[i]));
        entry["value"] = parameter.type == "bool" ? Json(numbers[0] != 0) : numbers.size() == 1 ? numbers[0] : numbers;
    }
    if (parameter.range) entry["range"] = {plain(parameter.range->x), plain(parameter.range->y)};
    return entry;
}

std::string_view kindOf(const scene::Exhibit& exhibit) {
    return exhibit.error.empty() ? exhibit.kind().name : "unknown";
}

Json describe(const scene::Exhibit& exhibit) {
    Json entry{{"name", exhibit.name},     {"kind", kindOf(exhibit)}, {"title", exhibit.title},
               {"author", exhibit.author}, {"about", exhibit.about},  {"source", exhibit.file.string()},
               {"params", Json::array()}};
    for (const glsl::Parameter& parameter : exhibit.source.parameters) {
        entry["params"].push_back(describe(parameter, exhibit.tuning));
    }
    if (const auto passes = exhibit.source.passesInUse(); !passes.empty()) entry["dialect"] = passes[0]->dialect->name;
    for (const glsl::Preset& preset : exhibit.source.presets) entry["presets"].push_back(preset.name);
    if (!exhibit.error.empty()) entry["error"] = exhibit.error;
    return entry;
}

}  // namespace

int list(const Options& options) {
    Json entries = Json::array();
    int status = 0;
    const scene::Gallery gallery = collectAsAsked(options, options.paths);
    for (const std::string& warning : gallery.warnings) base::report(warning);
    for (const scene::Exhibit& exhibit : gallery.exhibits) {
        entries.push_back(describe(exhibit));
        if (!options.json) fmt::print("{:<16} {:<8} {}\n", exhibit.name, kindOf(exhibit), exhibit.title);
        if (exhibit.error.empty()) continue;
        base::report(exhibit.error);
        status = 1;
    }
    if (options.json) fmt::print("{}\n", entries.dump(2, ' ', false, Json::error_handler_t::replace));
    return status;
}

}  // namespace app
