#include "app/options.hpp"

#include <CLI/CLI.hpp>

#include "app/option_values.hpp"
#include "base/media/deep_image.hpp"
#include "base/media/video.hpp"

namespace app {
namespace {

using Text = const std::string&;

/// Declares one command's options. `read` gets the option's name and each value given for it.
struct Declarer {
    CLI::App& command;
    Options& options;

    CLI::Option* value(Text name, Text format, Text help, const std::function<void(Text, Text)>& read) const {
        const auto readAll = [option = name.substr(name.find("--")), read, &o = options](const CLI::results_t& values) {
            o.given.insert(option);
            for (Text text : values) read(option, text);
            return true;
        };
        return command.add_option(name, readAll, help)->type_name(format)->take_all();
    }

    template <typename Number>
    CLI::Option* number(Text name, Text format, Text help, Number& into, double lowest, double highest) const {
        return value(name, format, help, [=, &into](Text option, Text text) {
            into = static_cast<Number>(std::is_integral_v<Number> ? parseWholeNumber(option, text, lowest, highest)
                                                                  : parseNumber(option, text, lowest, highest));
        });
    }

    void point(Text name, Text help, std::optional<glm::dvec3>& into) const {
        value(name, "X,Y,Z", help, [&into](Text option, Text text) { into = parsePoint(option, text); });
    }

    void paths() const {
        const auto read = [&o = options](const std::vector<std::string>& all) {
            o.paths.assign(all.begin(), all.end());
        };
        command
            .add_option_function<std::vector<std::string>>(
                "PATH", read, "Gallery files, shaders, Shadertoy exports, pictures, videos, models, or folders of them")
            ->type_name("");
        command.add_flag("--pictures", options.pictures, "Hang a folder's pictures and videos too");
        value("--as", "[NAME=]KIND", "Show a canvas as a solid or a window; may be repeated",
              [&o = options](Text option, Text text) {
                  const size_t kind = text.rfind('=') + 1;
                  o.kinds[text.substr(0, std::max<size_t>(kind, 1) - 1)] =
                      &glsl::kinds()[parseChoice(option, text.substr(kind), glsl::kindNames())];
              });
        value("--distance", "FUNCTION", "The distance function of that solid, if it is not found",
              [&o = options](Text, Text text) { o.distance = text; });
    }

    void exhibit(Text help) const {
        value("--exhibit", "NAME", help, [&o = options](Text, Text text) { o.exhibit = text; });
    }

    void tuning() const {
        Options& o = options;
        value("--preset", "NAME=PRESET", "Start an exhibit from one of its presets; may be repeated",
              [&o](Text option, Text text) { o.presets.push_back(parseNamed(option, text, "NAME=PRESET")); });
        value("--set", "NAME.PARAM=VALUE", "Set a parameter; may be repeated",
              [&o](Text option, Text text) { o.assignments.push_back(parseAssignment(option, text)); });
    }

    /// All that a work's trial depends on.
    void trial() const {
        Options& o = options;
        paths();
        number("--time", "T", "Seconds on the clock (0)", o.time, 0, 1e9);
        tuning();
        number("--time-limit", "SECONDS", "For each shader's trial (20)", o.timeLimit, 0.1, 1e6);
        command.add_flag("--no-optimiser", o.noOptimiser, "Switch off llvmpipe's, which is stuck on a few shaders");
    }

    void picture() const {
        Options& o = options;
        trial();
        exhibit("Stand at that exhibit's viewpoint");
        command.add_flag("--solo", o.solo, "That exhibit, or the only one, alone and in its own coordinates");
        command.add_flag("--through", o.through, "In the world beyond that exhibit, which is a window");
        value("--size", "WxH", "Pixels (1280x720)", [&o](Text option, Text text) { o.size = parseSize(option, text); });
        point("--eye", "Where the camera is; Y is up", o.eye);
        point("--target", "What it looks at", o.target);
        number("--fov", "DEG", "Vertical field of view (55)", o.fov, 0.01, 170);
        number("--shift", "SHARE", "Shift the picture left, by a share of its width (0)", o.shift, -0.5, 0.5);
        value("--slice", "NAME=AXIS,OFFSET", "Cut a solid open, and draw its distance field there",
              [&o](Text option, Text text) { o.slices.insert(parseSlice(option, text)); });
        value("--light", "[NAME=]X,Y,Z", "Move the exhibit's light", [&o](Text option, Text text) {
            const size_t point = text.rfind('=') + 1;
            o.lights[text.substr(0, std::max<size_t>(point, 1) - 1)] = parsePoint(option, text.substr(point));
        });
        command.add_flag("--tour", o.tour, "Follow the guided tour");
        value("--audio", "FILE", "The sound that the works hear", [&o](Text, Text text) { o.audio = text; });
        command.add_flag("--silence", o.silence, "The works hear nothing");
        value("--post", "FILE", "A canvas shader to run over the picture, or film, ink or tube",
              [&o](Text, Text text) { o.post = text; });
        value("--view", "MODE", "lit, diffuse, specular, ao, shadow, depth, steps, boxes or normal",
              [&o](Text option, Text text) {
                  const std::vector<std::string> names(render::kViewModeNames.begin(), render::kViewModeNames.end());
                  o.view = static_cast<render::ViewMode>(parseChoice(option, text, names));
              });
    }

    void motion() const {
        command.add_flag("--paused", options.paused, "Start with the clock stopped");
        value("--quality", "Q", "high, medium, low or auto (the default)", [&o = options](Text option, Text text) {
            const std::array<std::optional<render::Quality>, 4> levels{render::kHigh, render::kMedium, render::kLow};
            o.quality = levels.at(parseChoice(option, text, {"high", "medium", "low", "auto"}));
        });
    }

    CLI::Option* output(Text help, bool videos) const {
        return value("-o,--output", "FILE", help, [&o = options, videos](Text option, Text text) {
            if (!base::isPictureName(text) &&
                !(videos && (base::isVideoName(text) || base::isExrName(text) || text == "-"))) {
                throw base::UsageError(
                    option + " takes a name ending in " +
                    (videos ? ".png, .jpg, .exr, .mp4, .webm or .gif, or - for stdout" : ".png or .jpg"));
            }
            o.output = text;
        });
    }

    void anyOutput(Text format, Text help) const {
        value("-o,--output", format, help, [&o = options](Text, Text text) { o.output = text; })->required();
    }

    void json() const { command.add_flag("--json", options.json, "Print JSON"); }

    Declarer add(Command which, Text name, Text help) const {
        CLI::App* added = command.add_subcommand(name, help);
        added->callback([&o = options, which] { o.command = which; });
        return {*added, options};
    }
};

void declarePhotography(const Declarer& render) {
    Options& o = render.options;
    CLI::Option* photo = render.command.add_flag("--photo", o.photo, "Path trace it, for the light of a photograph");
    render.number("--bounces", "N", "The most scatterings in a path (32)", o.tracing.bounces, 0, 4096)->needs(photo);
    render.command.add_flag("--denoise", o.tracing.denoise, "With Open Image Denoise")->needs(photo);
    render.number("--aperture", "METRES", "The lens's diameter, for depth of field (0)", o.aperture, 0, 100);
    render.value("--focus", "METRES", "The distance that is sharp (the target's)",
                 [&o](Text option, Text text) { o.focus = static_cast<float>(parseNumber(option, text, 1e-6, 1e6)); });
    render.number("--exposure", "STOPS", "Each doubles the light (0)", o.exposure, -20, 20);
    render.command.add_flag("--transparent", o.transparent, "Alpha, wherever nothing is behind");
    render.value("--bits", "N", "In each colour of a PNG: 8 or 16 (8)",
                 [&o](Text option, Text text) { o.sixteenBits = parseChoice(option, text, {"8", "16"}) == 1; });
}

void declareProjections(const Declarer& render) {
    Options& o = render.options;
    CLI::Option* stereo = render.command.add_flag("--stereo", o.stereo, "A pair of views, side by side (2560x720)");
    render
        .value("--eye-separation", "METRES", "Of that pair (0.064, or a thirtieth of --focus if that is less)",
               [&o](Text option, Text text) {
                   o.eyeSeparation = static_cast<float>(parseNumber(option, text, 1e-9, 1e6));
               })
        ->needs(stereo);
    render.command.add_flag("--panorama", o.panorama, "All 360 degrees, equirectangular (4096x2048)")
        ->excludes("--stereo", "--aperture");
}

void declareRender(const Declarer& render) {
    Options& o = render.options;
    render.picture();
    render.output("A picture, numbered pictures such as frame-%04d.png, a video, or - for stdout", true)->required();
    render.value("--samples", "N", "Samples a pixel (4; 64 with --photo or --aperture)",
                 [&o](Text option, Text text) { o.samples = parseWholeNumber(option, text, 1, 65536); });
    declarePhotography(render);
    declareProjections(render);
    render.value("--format", "FORMAT", "Of -o -: png (the default), ppm, y4m, or raw for bare RGB bytes",
                 [&o](Text option, Text text) {
                     o.stream = static_cast<StreamFormat>(parseChoice(option, text, {"png", "ppm", "y4m", "raw"}));
                 });
    render.number("--tile", "N", "Draw a larger picture in tiles (4096)", o.tileSide, 16, 4096);
    render.value("--frames", "A:B", "Frames A to B-1; with --tour, all of it by default",
                 [&o](Text option, Text text) { o.range = parseRange(option, text); });
    render.number("--fps", "N", "Frames a second (60)", o.fps, 0.01, 1000);
    render.command.add_flag("--resume", o.resume, "Skip the files that are finished");
    render.command.add_flag("--mute", o.mute, "A video without sound");
}

void declarePack(const Declarer& pack) {
    Options& o = pack.options;
    pack.paths();
    pack.tuning();
    pack.anyOutput("FOLDER", "A new or empty one");
    pack.value("--audio", "FILE", "The sound that the works hear", [&o](Text, Text text) { o.audio = text; });
    pack.command.add_flag("--with-program", o.withProgram, "Add the program's bundle, and a launcher");
}

void declareExport(const Declarer& mesh) {
    Options& o = mesh.options;
    mesh.trial();
    mesh.exhibit("Which one, if there are several");
    mesh.anyOutput("FILE", "An .stl, or a .ply, .obj or .glb with colours");
    mesh.number("--height", "MM", "Of the mesh itself (100)", o.height, 0.1, 1e6);
    mesh.number("--resolution", "N", "Cells along the work's box (256)", o.resolution, 8, 1024);
    mesh.command.add_flag("--largest", o.largestOnly, "Keep only the largest piece");
}

void declare(const Declarer& walk) {
    Options& o = walk.options;
    walk.picture();
    walk.motion();
    walk.command.add_flag("--fullscreen", o.fullScreen, "Start in full screen");
    CLI::Option* kiosk =
        walk.command.add_flag("--kiosk", o.kiosk, "Go back to the tour when left alone, and save nothing");
    walk.number("--idle", "SECONDS", "Before a kiosk does that (60)", o.idleSeconds, 1, 1e6)->needs(kiosk);
    walk.number("--sensitivity", "N", "Mouse sensitivity (1)", o.sensitivity, 0.05, 20);
    walk.command.add_flag("--invert-y", o.invertY, "Moving the mouse forward looks down");
    walk.command.add_flag("--drag-look", o.dragToLook, "Never capture the mouse; drag to look");
    walk.command.add_flag("--mute", o.mute, "Start --audio and the works' own sound muted");
    walk.command.add_flag("--listen", o.listen, "The works hear the microphone, or the system's default input")
        ->excludes("--audio");
    walk.command.add_flag("--census", o.census,
                          "Each second, print the frames drawn, the OpenGL objects and the peak MB");

    declareRender(walk.add(Command::Render, "render", "Draw a picture or a film; needs no display"));

    declarePack(walk.add(Command::Pack, "pack", "Copy a show into a folder that stands alone"));
    declareExport(walk.add(Command::Export, "export", "Write a solid or a glass as a mesh"));

    const Declarer starter = walk.add(Command::New, "new", "Write a short exhibit to start from");
    starter.command.add_option("KIND", o.starter, "solid, volume, glass, window, canvas or post")->required();
    starter.command
        .add_option_function<std::string>(
            "FILE", [&o](Text text) { o.output = text; }, "It must not exist yet")
        ->required();

    const Declarer check = walk.add(Command::Check, "check", "Load, compile and try every exhibit");
    check.trial();
    check.exhibit("Only that one");
    check.command.add_flag("--solo", o.solo, "As --solo draws it");

    const Declarer child = walk.add(Command::Try, "try", "The program's own child process, for one trial");
    child.command.group("");
    child.trial();
    child.command.add_flag("--solo", o.solo);
    child.command.add_flag("--edited", o.edited);
    child.command.add_option("--entry", o.entry);

    const Declarer list = walk.add(Command::List, "list", "Name the exhibits");
    list.paths();
    list.json();

    const Declarer bench = walk.add(Command::Bench, "bench", "Time the window's frames; needs no display");
    bench.picture();
    bench.motion();
    bench.number("--frames", "N", "How many (40; with --tour, 30 for each of its seconds)", o.frames, 1, 1e6);
    bench.number("--orbit", "DEG", "Circle the target by so much a frame, ending at the eye", o.orbit, -360, 360);
    bench.output("Save the last frame; with %04d in the name, 20 evenly spaced ones", false);
    bench.json();
}

}  // namespace

std::optional<Options> parseOptions(int argc, const char* const* argv) {
    Options options;
    options.arguments.assign(argv, argv + argc);
    std::error_code ignored;
    options.workingFolder = std::filesystem::current_path(ignored);
    CLI::App command("A museum whose works are shaders. Without a subcommand, walk the gallery.", "shaderpixel");
    command.require_subcommand(0, 1);
    command.get_formatter()->column_width(34);
    command.set_version_flag("--version", "shaderpixel 0.1.0");
    declare({command, options});
    try {
        command.parse(argc, argv);
    } catch (const CLI::Success& answered) {
        command.exit(answered);
        return std::nullopt;
    } catch (const CLI::ParseError& fault) {
        throw base::UsageError(std::string(fault.what()) + "; see --help");
    }
    if (!options.given.contains("--size") && options.panorama) options.size = {4096, 2048};
    if (!options.given.contains("--size") && options.stereo) options.size.x *= 2;
    if (options.kinds.empty() && !options.distance.empty()) options.kinds[""] = &glsl::kindNamed("solid");
    if (options.exhibit) {
        if (const auto unnamed = options.kinds.extract("")) options.kinds.emplace(*options.exhibit, unnamed.mapped());
    }
    return options;
}

}  // namespace app
