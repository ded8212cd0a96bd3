#include "app/desktop/window/view_command.hpp"

#include "player/walk/adjustment.hpp"
#include "studio/text/pattern.hpp"

namespace app {
namespace {

namespace fs = std::filesystem;
using Words = std::vector<std::string>;

std::string forShell(const std::string& word) {
    if (studio::Pattern(R"([-\w./,=+:]+)").matches(word)) return word;
    return "'" + studio::Pattern("'").replace(word, R"('\'')") + "'";
}

std::string textOf(glm::vec4 value, int count) { return fmt::format("{}", fmt::join(std::span(&value.x, count), ",")); }
template <typename Real>
std::string textOf(glm::vec<3, Real> point) {
    return fmt::format("{},{},{}", point.x, point.y, point.z);
}

void describeCamera(const ViewerState& viewer, Words& words) {
    const player::Frame& frame = viewer.frame;
    if (const auto chosen = viewer.gallery.soloWork() ? 0
                            : frame.fullscreenCanvas  ? frame.fullscreenCanvas
                                                      : frame.camera.world)
        words.push_back("--exhibit=" + viewer.gallery.exhibits[*chosen].name);
    if (viewer.gallery.soloWork() || frame.fullscreenCanvas) words.emplace_back("--solo");
    if (frame.fullscreenCanvas && !viewer.tour) return;
    words.push_back(fmt::format("--fov={}", frame.camera.fov));
    if (viewer.shift() != 0) words.push_back(fmt::format("--shift={}", viewer.shift()));
    if (viewer.tour) {
        words.emplace_back("--tour");
        return;
    }
    if (frame.camera.world) words.emplace_back("--through");
    words.push_back("--eye=" + textOf(frame.camera.eye));
    words.push_back("--target=" + textOf(frame.camera.ahead(10)));
}

void describeTuning(const studio::Exhibit& exhibit, const show::Tuning& tuning, bool withLight, Words& words) {
    const auto adjustment = player::Adjustment::of(exhibit, tuning);
    if (adjustment.light && withLight)
        words.push_back(fmt::format("--light={}={}", exhibit.name, textOf(tuning.light)));
    if (tuning.slice)
        words.push_back(fmt::format("--slice={}={},{}", exhibit.name, "xyz"[tuning.slice->axis], tuning.slice->offset));
    for (const show::Parameter& parameter : exhibit.source.parameters) {
        const auto value = adjustment.values.find(parameter.name);
        if (value == adjustment.values.end()) continue;
        words.push_back(
            fmt::format("--set={}.{}={}", exhibit.name, parameter.name, textOf(value->second, parameter.components())));
    }
}

}  // namespace

std::string viewCommand(const WalkOptions& options, const ViewerState& viewer) {
    const player::Frame& frame = viewer.frame;
    const auto wholePath = [&](const fs::path& file) {
        return (options.workingFolder / file).lexically_normal().string();
    };
    const fs::path program = options.arguments[0];
    Words words{program.has_parent_path() ? wholePath(program) : program.string(), "render"};
    std::ranges::transform(options.show.selection.paths, std::back_inserter(words), wholePath);
    if (options.show.selection.pictures) words.emplace_back("--pictures");
    for (const auto& [name, kind] : options.show.selection.kinds)
        words.push_back(fmt::format("--as={}{}{}", name, name.empty() ? "" : "=", kind->name));
    if (!options.show.selection.distance.empty()) words.push_back("--distance=" + options.show.selection.distance);
    words.push_back(fmt::format("--size={}x{}", frame.size.x, frame.size.y));
    words.push_back(fmt::format("--time={}", frame.time));
    describeCamera(viewer, words);
    if (frame.viewMode != player::ViewMode::Lit)
        words.push_back(fmt::format("--view={}", player::kViewModeNames.at(static_cast<size_t>(frame.viewMode))));
    for (const auto& [name, preset] : options.show.overrides.presets)
        words.push_back(fmt::format("--preset={}={}", name, preset));
    for (const studio::Assignment& given : options.show.overrides.assignments)
        words.push_back(fmt::format("--set={}.{}={}", given.exhibit, given.parameter, fmt::join(given.numbers, ",")));
    for (size_t i = 0; i < frame.tunings.size(); ++i)
        describeTuning(viewer.gallery.exhibits[i], frame.tunings[i], !frame.fullscreenCanvas, words);
    if (!options.show.audio.empty()) words.push_back("--audio=" + wholePath(options.show.audio));
    if (frame.silenced) words.emplace_back("--silence");
    if (frame.post) words.push_back("--post=" + wholePath(frame.post->exhibits[0].file));
    words.insert(words.end(), {"--samples=16", "-o", "view.png"});
    std::ranges::transform(words, words.begin(), forShell);
    return fmt::format("{}", fmt::join(words, " "));
}

}  // namespace app
