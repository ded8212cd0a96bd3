#include <unistd.h>

#include "app/desktop/commands/commands.hpp"
#include "app/desktop/commands/progress_bar.hpp"
#include "app/desktop/commands/shared_options.hpp"
#include "app/desktop/graphics.hpp"
#include "player/sound/sound_pass.hpp"
#include "studio/film/shooting.hpp"
#include "studio/import/saved_shows.hpp"
#include "studio/media/deep_image.hpp"
#include "studio/media/image_file.hpp"
#include "studio/photo/denoiser.hpp"

namespace app {
namespace {

struct RenderOptions {
    studio::ShowOptions show;
    studio::FilmOptions film;
    std::optional<double> seconds;
};

void warnOfUnused(const Command& command, const RenderOptions& options, const studio::LoadedShow& loaded) {
    const studio::FilmOptions& film = options.film;
    const studio::CameraOptions& camera = film.camera;
    const bool video = studio::isVideoName(film.output);
    if (!video) command.warnOfUnused({"--mute"}, "only a video has sound");
    if (!film.range && !options.show.view.tour && !film.streams())
        command.warnOfUnused({"--fps"}, "there is one frame; give --frames or --seconds");
    if (studio::isExrName(film.output)) command.warnOfUnused({"--exposure"}, "an .exr holds the light before exposure");
    if (loaded.frame.fullscreenCanvas) {
        command.warnOfUnused({"--eye", "--target", "--fov", "--shift", "--light", "--view", "--aperture", "--focus",
                              "--eye-separation", "--transparent", "--tile"},
                             "a canvas alone fills the frame as it is");
        return;
    }
    if (camera.aperture == 0 && !camera.stereo) command.warnOfUnused({"--focus"}, "all is sharp without --aperture");
    if (camera.panorama) command.warnOfUnused({"--fov", "--shift"}, "a panorama shows all directions");
    if (camera.photo) command.warnOfUnused({"--slice"}, "a photograph shows the whole solid");
}

int render(const Command& command, const RenderOptions& options) {
    const studio::CameraOptions& camera = options.film.camera;
    if (camera.photo && options.show.view.mode != player::ViewMode::Lit)
        throw core::UsageError("--photo has only --view lit");
    if (camera.tracing.denoise) studio::requireDenoiser();
    if (options.film.streams() && isatty(STDOUT_FILENO) != 0)
        throw core::UsageError("-o - writes frames to stdout; pipe them into a program, or a file");
    const studio::LoadedShow loaded(options.show);
    const studio::Film film(options.film, options.show.view, loaded);
    warnOfUnused(command, options, loaded);
    studio::noteSavedShows(loaded.gallery);
    if (film.numbers().empty()) {
        fmt::print(stderr, "Every frame is finished already.\n");
        return 0;
    }
    if (film.skipped() > 0) fmt::print(stderr, "Frames that are finished already, and are kept: {}.\n", film.skipped());
    film.makeFolder();
    studio::onInterruption(
        options.film.streams() ? "\nshaderpixel: error: interrupted\n"
        : film.numbers().size() > 1 && !film.isVideo()
            ? "\nshaderpixel: error: interrupted; the finished frames are whole, and --resume goes on from them\n"
            : "\nshaderpixel: error: interrupted; nothing was written\n");
    const auto verdicts = tryAll(options.show.trial, loaded, film.worksInvolved(), true);
    const Graphics graphics;
    player::Renderer renderer(loaded.show);
    studio::WorkingSet works(renderer, verdicts, loaded.frame.time);
    return shoot(film, renderer, works, {progressBar(), progressBar()}) ? 1 : 0;
}

void declareCamera(Command& command, studio::CameraOptions& camera) {
    command.number("--samples", "N", "Samples a pixel (4; 64 with --photo or --aperture)", camera.samples, 1, 65536);
    command.flag("--photo", "Path trace it, for the light of a photograph", camera.photo);
    command.number("--bounces", "N", "The most scatterings in a path (32)", camera.tracing.bounces, 0, 4096);
    command.needs("--photo");
    command.flag("--denoise", "With Open Image Denoise", camera.tracing.denoise);
    command.needs("--photo");
    command.number("--aperture", "METRES", "The lens's diameter, for depth of field (0)", camera.aperture, 0, 100);
    command.number("--focus", "METRES", "The distance that is sharp (the target's)", camera.focus, 1e-6, 1e6);
    command.flag("--stereo", "A pair of views, side by side (2560x720)", camera.stereo);
    command.number("--eye-separation", "METRES", "Of that pair (0.064, or a thirtieth of --focus if that is less)",
                   camera.eyeSeparation, 1e-9, 1e6);
    command.needs("--stereo");
    command.flag("--panorama", "All 360 degrees, equirectangular (4096x2048)", camera.panorama);
    command.excludes("--stereo");
    command.excludes("--aperture");
    command.number("--tile", "N", "Draw a larger picture in tiles (4096)", camera.tileSide, 16, 4096);
}

}  // namespace

void declareRender(Command& command) {
    RenderOptions& options = command.runs<RenderOptions>(std::bind_front(render, std::cref(command)));
    studio::FilmOptions& film = options.film;
    declareView(command, options.show);
    command.value(
        "-o,--output", "FILE", "A picture, numbered pictures such as frame-%04d.png, a video, or - for stdout",
        [&](Text option, Text text) {
            if (!studio::isPictureName(text) && !studio::isVideoName(text) && !studio::isExrName(text) && text != "-")
                throw core::UsageError(
                    option + " takes a name ending in .png, .jpg, .exr, .mp4, .webm or .gif, or - for stdout");
            film.output = text;
        });
    command.required();
    declareCamera(command, film.camera);
    command.number("--exposure", "STOPS", "Each doubles the light (0)", film.exposure, -20, 20);
    command.flag("--transparent", "Alpha, wherever nothing is behind", film.transparent);
    command.value("--bits", "N", "In each colour of a PNG: 8 or 16 (8)",
                  [&](Text option, Text text) { film.sixteenBits = parseChoice(option, text, {"8", "16"}) == 1; });
    command.value("--format", "FORMAT", "Of -o -: png (the default), ppm, y4m, or raw for bare RGB bytes",
                  [&](Text option, Text text) {
                      film.stream =
                          static_cast<studio::StreamFormat>(parseChoice(option, text, {"png", "ppm", "y4m", "raw"}));
                  });
    command.value("--frames", "A:B", "Frames A to B-1; with --tour, all of it by default",
                  [&](Text option, Text text) { film.range = parseRange(option, text); });
    command.number("--seconds", "S", "The first so many seconds, in place of --frames", options.seconds, 1e-3, 1e6);
    command.excludes("--frames");
    command.number("--fps", "N", "Frames a second (60)", film.fps, 0.01, 1000);
    command.flag("--resume", "Keep the files that this show and these options have finished", film.resume);
    command.flag("--mute", "A video without sound", film.mute);
    command.beforeRunning([&, &size = options.show.view.size] {
        if (options.seconds) film.range = {0, std::max(std::llround(*options.seconds * film.fps), 1LL)};
        options.show.view.panorama = film.camera.panorama;
        if (!command.given("--size") && film.camera.panorama) size = {4096, 2048};
        if (!command.given("--size") && film.camera.stereo) size.x *= 2;
    });
}

}  // namespace app
