#include "app/web/description.hpp"

#include "player/walk/magnification.hpp"

namespace app {
namespace {

Value describeValues(const std::map<std::string, glm::vec4>& values) {
    Value map = Value::global("Map").new_();
    for (const auto& [name, value] : values) map.call<void>("set", name, numbersOf(value));
    return map;
}

Value describeParameter(const show::Parameter& parameter) {
    return object({{"name", parameter.name},
                   {"label", parameter.label},
                   {"type", parameter.type},
                   {"components", parameter.components()},
                   {"colour", parameter.isColour()},
                   {"range", parameter.range ? numbersOf(glm::vec4(*parameter.range, 0, 0), 2) : Value::null()}});
}

Value describeWork(const show::Exhibit& work) {
    const auto describePreset = [](const show::Preset& preset) {
        return object({{"name", preset.name}, {"values", describeValues(preset.values)}});
    };
    return object({{"name", work.name},
                   {"title", work.title},
                   {"author", work.author},
                   {"about", work.about},
                   {"hangs", work.hangs()},
                   {"flat", work.kind().flat},
                   {"dives", work.kind().allowsDive},
                   {"slices", work.kind().allowsSlice},
                   {"period", work.source.period},
                   {"parameters", arrayOf(work.source.parameters, describeParameter)},
                   {"values", describeValues(work.tuning.values)},
                   {"presets", arrayOf(work.source.presets, describePreset)}});
}

}  // namespace

Value describe(const show::Show& show) {
    const auto describeRequirement = [&](const show::Requirement& each) {
        return object({{"title", each.title},
                       {"proof", each.proof},
                       {"work", numberOf(show.find(each.exhibit))},
                       {"switchLabel", each.switchLabel},
                       {"sources", arrayOf(each.sources, std::identity())},
                       {"switched", describeValues(each.switched)}});
    };
    return object({{"title", show.title},
                   {"welcome", show.welcome},
                   {"solo", show.soloWork().has_value()},
                   {"works", arrayOf(show.exhibits, describeWork)},
                   {"requirements", arrayOf(show.requirements, describeRequirement)},
                   {"viewModes", arrayOf(player::kViewModeNames, [](const char* name) { return std::string(name); })}});
}

Value describe(const player::Visit& visit, const player::Renderer& renderer) {
    constexpr float kWorthTelling = 10;  // times magnified
    const std::optional<size_t> subject = visit.subject();
    const player::Caption caption = visit.tour ? visit.tour->at(visit.frame.time).caption : player::Caption();
    const auto close = visit.closeness();
    const std::string panel = visit.showHelp                                    ? "help"
                              : visit.showList                                  ? "list"
                              : visit.showRequirements                          ? "requirements"
                              : visit.inspecting && visit.inspecting->showPanel ? "inspector"
                                                                                : "";
    return object(
        {{"subject", numberOf(subject)},
         {"error", subject ? renderer.works()[*subject].error() : ""},
         {"pending", subject && renderer.works()[*subject].status() == player::Status::Pending},
         {"listens", subject && renderer.works()[*subject].listens()},
         {"panel", panel},
         {"welcoming", visit.showWelcome},
         {"inspecting", visit.inspecting.has_value()},
         {"filled", visit.frame.fullscreenCanvas.has_value()},
         {"touring", visit.tour.has_value()},
         {"paused", visit.paused},
         {"silenced", visit.frame.silenced},
         {"resting", renderer.resting()},
         {"time", visit.frame.time},
         {"fov", visit.visitor.camera.fov},
         {"viewMode", static_cast<int>(visit.frame.viewMode)},
         {"caption", object({{"title", caption.title}, {"text", caption.text}, {"opacity", caption.opacity}})},
         {"dive", close && close->magnification >= kWorthTelling
                      ? object({{"times", player::describeMagnification(close->magnification)},
                                {"clearance", player::describeClearance(close->metres)},
                                {"atLimit", close->atLimit}})
                      : Value::null()}});
}

Value describe(const show::Tuning& tuning, const show::Exhibit& work) {
    const glm::vec3 light = tuning.light - work.box.centre;
    return object({{"values", describeValues(tuning.values)},
                   {"lightAngle", glm::degrees(std::atan2(light.x, light.z))},
                   {"slice", tuning.slice ? Value(tuning.slice->offset) : Value::null()}});
}

}  // namespace app
