#include "app/desktop/commands/shared_options.hpp"

#include "gl/context/context.hpp"

namespace app {
namespace {

/// The two parts of [NAME=]VALUE.
std::pair<std::string, std::string> splitOffName(Text text) {
    const size_t value = text.rfind('=') + 1;
    return {text.substr(0, std::max<size_t>(value, 1) - 1), text.substr(value)};
}

}  // namespace

void declareSelection(Command& command, studio::Selection& selection) {
    command.argument("PATH", "Gallery files, shaders, Shadertoy exports, pictures, videos, models, or folders of them",
                     true, [&](Text, Text path) {
                         std::error_code ignored;

                         selection.paths.push_back(std::filesystem::exists(path, ignored) ? std::filesystem::path(path)
                                                                                          : studio::pathOnDisk(path));
                     });
    command.flag("--pictures", "Hang a folder's pictures and videos too", selection.pictures);
    command.value("--as", "[NAME=]KIND", "Show a canvas as a solid or a window; may be repeated",
                  [&](Text option, Text text) {
                      const auto [name, kind] = splitOffName(text);
                      selection.kinds[name] = &show::kinds()[parseChoice(option, kind, show::kindNames())];
                      selection.namesMustExist = true;
                  });
    command.text("--distance", "FUNCTION", "The distance function of that solid, if it is not found",
                 selection.distance);
    command.beforeRunning([&] {
        if (selection.kinds.empty() && !selection.distance.empty()) selection.kinds[""] = &show::kindNamed("solid");
        std::error_code ignored;
        if (std::ranges::none_of(selection.paths, [&](const auto& path) { return is_directory(path, ignored); }))
            command.warnOfUnused({"--pictures"}, "no PATH is a folder");
    });
}

void declareOverrides(Command& command, studio::Overrides& overrides) {
    command.value(
        "--preset", "NAME=PRESET", "Start an exhibit from one of its presets; may be repeated",
        [&](Text option, Text text) { overrides.presets.push_back(parseNamed(option, text, "NAME=PRESET")); });
    command.value("--set", "NAME.PARAM=VALUE", "Set a parameter; may be repeated",
                  [&](Text option, Text text) { overrides.assignments.push_back(parseAssignment(option, text)); });
}

void declareTrialLimits(Command& command, studio::TrialOptions& trial) {
    trial.program = command.words()[0];
    command.number("--time-limit", "SECONDS", "For each shader's trial (20)", trial.timeLimit, 0.1, 1e6);
    command.flag("--no-optimiser", "Switch off llvmpipe's, which is stuck on a few shaders", trial.noOptimiser);
}

void declareTrial(Command& command, studio::ShowOptions& options, Text exhibitHelp) {
    declareSelection(command, options.selection);
    command.number("--time", "T", "Seconds on the clock (0)", options.view.time, 0, 1e9);
    declareOverrides(command, options.overrides);
    declareTrialLimits(command, options.trial);
    command.text("--exhibit", "NAME", exhibitHelp, options.view.exhibit);
    command.beforeRunning([&] {
        if (options.trial.noOptimiser) gl::stopOptimiser();
        if (!options.view.exhibit) return;
        if (const auto unnamed = options.selection.kinds.extract(""))
            options.selection.kinds.emplace(*options.view.exhibit, unnamed.mapped());
    });
}

void declareView(Command& command, studio::ShowOptions& options) {
    studio::ViewOptions& view = options.view;
    declareTrial(command, options, "Stand at that exhibit's viewpoint");
    command.flag("--solo", "That exhibit, or the only one, alone and in its own coordinates", view.solo);
    command.flag("--through", "In the world beyond that exhibit, which is a window", view.through);
    command.value("--size", "WxH", "Pixels (1280x720)",
                  [&](Text option, Text text) { view.size = parseSize(option, text); });
    command.value("--eye", "X,Y,Z", "Where the camera is; Y is up",
                  [&](Text option, Text text) { view.eye = parsePoint(option, text); });
    command.value("--target", "X,Y,Z", "What it looks at",
                  [&](Text option, Text text) { view.target = parsePoint(option, text); });
    command.number("--fov", "DEG", "Vertical field of view (55)", view.fov, 0.01, 170);
    command.number("--shift", "SHARE", "Shift the picture left, by a share of its width (0)", view.shift, -0.5, 0.5);
    command.value("--slice", "NAME=AXIS,OFFSET", "Cut a solid open, and draw its distance field there",
                  [&](Text option, Text text) { view.slices.insert(parseSlice(option, text)); });
    command.value("--light", "[NAME=]X,Y,Z", "Move the exhibit's light", [&](Text option, Text text) {
        const auto [name, point] = splitOffName(text);
        view.lights[name] = parsePoint(option, point);
    });
    command.flag("--tour", "Follow the guided tour", view.tour);
    command.text("--audio", "FILE", "The sound that the works hear", options.audio);
    command.flag("--silence", "The works hear nothing", view.silence);
    command.text("--post", "FILE", "A canvas shader to run over the picture, or film, ink or tube", options.post);
    command.value("--view", "MODE", "lit, diffuse, specular, ao, shadow, depth, steps, boxes or normal",
                  [&](Text option, Text text) {
                      const std::vector<std::string> names(player::kViewModeNames.begin(),
                                                           player::kViewModeNames.end());
                      view.mode = static_cast<player::ViewMode>(parseChoice(option, text, names));
                  });
    command.beforeRunning([&] {
        if (!view.tour) return;
        command.warnOfUnused({"--eye", "--target", "--through"}, "the tour has its own camera");
        if (!view.solo && !command.given("--as") && !command.given("--distance") && !view.lights.contains(""))
            command.warnOfUnused({"--exhibit"}, "the tour has its own camera; add --solo for a tour of that work");
    });
}

void declareMotion(Command& command, MotionOptions& motion) {
    command.flag("--paused", "Start with the clock stopped", motion.paused);
    command.value("--quality", "Q", "high, medium, low or auto (the default)", [&](Text option, Text text) {
        const std::array<std::optional<player::Quality>, 4> levels{player::kHigh, player::kMedium, player::kLow};
        motion.quality = levels.at(parseChoice(option, text, {"high", "medium", "low", "auto"}));
    });
}

}  // namespace app
