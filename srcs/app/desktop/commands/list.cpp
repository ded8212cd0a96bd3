#include <nlohmann/json.hpp>

#include "app/desktop/commands/commands.hpp"
#include "app/desktop/commands/shared_options.hpp"

namespace app {
namespace {

struct ListOptions {
    studio::Selection selection;
    bool json = false;
};

using Json = nlohmann::ordered_json;

/// Writes a number by its shortest digits, so that 0.1 does not become 0.10000000149.
Json plain(float number) { return Json::parse(fmt::format("{}", number)); }

Json describe(const show::Parameter& parameter, const show::Tuning& tuning) {
    Json entry{{"name", parameter.name}, {"type", parameter.type}, {"label", parameter.label}};
    if (const auto found = tuning.values.find(parameter.name); found != tuning.values.end()) {
        Json numbers;
        for (int i = 0; i < parameter.components(); ++i) numbers.push_back(plain(found->second[i]));
        entry["value"] = parameter.type == "bool" ? Json(numbers[0] != 0) : numbers.size() == 1 ? numbers[0] : numbers;
    }
    if (parameter.range) entry["range"] = {plain(parameter.range->x), plain(parameter.range->y)};
    return entry;
}

std::string_view kindOf(const studio::Exhibit& exhibit) {
    return exhibit.error.empty() ? exhibit.kind().name : "unknown";
}

Json describe(const studio::Exhibit& exhibit) {
    Json entry{{"name", exhibit.name},     {"kind", kindOf(exhibit)}, {"title", exhibit.title},
               {"author", exhibit.author}, {"about", exhibit.about},  {"source", exhibit.file.string()},
               {"params", Json::array()}};
    for (const show::Parameter& parameter : exhibit.source.parameters) {
        entry["params"].push_back(describe(parameter, exhibit.tuning));
    }
    if (const auto passes = exhibit.source.passesInUse(); !passes.empty()) entry["dialect"] = passes[0]->dialect;
    for (const show::Preset& preset : exhibit.source.presets) entry["presets"].push_back(preset.name);
    if (!exhibit.error.empty()) entry["error"] = exhibit.error;
    return entry;
}

int list(const ListOptions& options) {
    Json entries = Json::array();
    int status = 0;
    const studio::Gallery gallery = collectAsAsked(options.selection);
    for (const std::string& warning : gallery.warnings) core::report(warning);
    for (const studio::Exhibit& exhibit : gallery.exhibits) {
        entries.push_back(describe(exhibit));
        if (!options.json) fmt::print("{:<16} {:<8} {}\n", exhibit.name, kindOf(exhibit), exhibit.title);
        if (exhibit.error.empty()) continue;
        core::report(exhibit.error);
        status = 1;
    }
    if (options.json) fmt::print("{}\n", entries.dump(2, ' ', false, Json::error_handler_t::replace));
    return status;
}

}  // namespace

void declareList(Command& command) {
    ListOptions& options = command.runs<ListOptions>(list);
    declareSelection(command, options.selection);
    command.flag("--json", "Print JSON", options.json);
}

}  // namespace app
