#include <nlohmann/json.hpp>

#include "app/desktop/commands/commands.hpp"
#include "app/desktop/commands/shared_options.hpp"
#include "app/desktop/graphics.hpp"
#include "gl/caps.hpp"
#include "gl/driver.hpp"
#include "player/frame/dynamic_resolution.hpp"
#include "studio/files/output_guard.hpp"
#include "studio/film/numbered_name.hpp"
#include "studio/media/image_file.hpp"
#include "studio/trial/admission.hpp"

namespace app {
namespace {

struct BenchOptions {
    studio::ShowOptions show;
    MotionOptions motion;
    std::optional<int> frames;
    float orbit = 0;
    std::filesystem::path output;
    bool json = false;
};

using Json = nlohmann::ordered_json;

using Path = std::function<player::Frame(int number)>;

/// The last frame is the one that the options describe; those before it lead up to it, at 60 a second.
Path orbiting(const studio::LoadedShow& loaded, const BenchOptions& options, int frames) {
    return [&, frames](int number) {
        const int early = frames - 1 - number;
        player::Frame frame = loaded.frame;
        frame.camera.eye = core::orbit(frame.camera.eye, loaded.target, -options.orbit * static_cast<float>(early));
        frame.camera.lookAt(loaded.target);
        if (!options.motion.paused) frame.time += number / 60.0;
        return frame;
    };
}

Path touring(const studio::LoadedShow& loaded, const player::Tour& tour, int frames) {
    return [&, frames](int number) {
        player::Frame frame = loaded.frame;
        frame.time += tour.duration() * number / frames;
        return frame.on(tour);
    };
}

/// The file in which that frame is to be saved, or an empty path.
std::filesystem::path fileFor(int number, int frames, const std::filesystem::path& output) {
    constexpr int kMoments = 20;
    const auto numbered = studio::numberedName(output, number);
    if (!numbered) return number + 1 == frames ? output : "";
    const auto momentsBy = [&](int64_t frame) { return (2 * frame * kMoments + frames) / (2 * int64_t{frames}); };
    return momentsBy(number + 1) > momentsBy(number) ? *numbered : "";
}

/// Draws a few frames along the way, so that the driver has compiled its programs.
void warmUp(player::Renderer& renderer, const Path& frameAt, int frames) {
    for (int number = 0; number < frames; number += std::min((frames + 3) / 4, 30)) {
        renderer.draw(frameAt(number));
        renderer.draw(frameAt(number + 1));
    }
    gl::finish();
    renderer.forgetHistory();
}

/// Each part's share of the time, over short stretches of the way that are drawn again, since profiling slows a frame.
/// The first half of a stretch is left out, because the caches are being filled in it.
Json shares(player::Renderer& renderer, const Path& frameAt, int frames) {
    const int stretches = std::clamp(frames / 100, 1, 24), length = std::min(frames, 24);
    std::map<std::string, double> parts;
    for (int stretch = 1; stretch <= stretches; ++stretch) {
        const int first = frames * stretch / stretches - length;
        for (int i = 0; i < length / 2; ++i) renderer.draw(frameAt(first + i));
        renderer.profiler().start();
        for (int i = length / 2; i < length; ++i) renderer.draw(frameAt(first + i));
        renderer.profiler().stop();
        for (const auto& [part, milliseconds] : renderer.profiler().wait()) parts[part] += milliseconds;
    }

    double total = 0;
    for (const auto& [part, milliseconds] : parts) total += milliseconds;
    Json result = Json::object();
    for (const auto& [part, milliseconds] : parts) result[part] = std::round(1000 * milliseconds / total) / 1000;
    return result;
}

Json summary(std::vector<double> times) {
    std::ranges::sort(times);
    const auto rounded = [](double milliseconds) { return std::round(1000 * milliseconds) / 1000; };
    const size_t count = times.size();
    return {{"renderer", gl::caps().renderer},
            {"frames", count},
            {"median_ms", rounded((times[count / 2] + times[(count - 1) / 2]) / 2)},
            {"p95_ms", rounded(times[(95 * count + 99) / 100 - 1])},
            {"mean_ms", rounded(std::reduce(times.begin(), times.end()) / static_cast<double>(count))}};
}

void print(const Json& report) {
    fmt::print("{}\n{} frames: median {:.1f} ms, 95th percentile {:.1f} ms\n", report["renderer"].get<std::string>(),
               report["frames"].get<int>(), report["median_ms"].get<double>(), report["p95_ms"].get<double>());
    for (const auto& [part, share] : report["shares"].items())
        fmt::print("{:5.1f}%  {}\n", 100 * share.get<double>(), part);
}

int bench(const BenchOptions& options) {
    const studio::ViewOptions& view = options.show.view;
    studio::LoadedShow loaded(options.show);
    const player::Tour tour(loaded.show);
    const int frames = options.frames.value_or(view.tour ? static_cast<int>(std::ceil(30 * tour.duration())) : 40);
    const Path frameAt = view.tour ? touring(loaded, tour, frames) : orbiting(loaded, options, frames);

    const studio::OutputGuard guard(loaded.inputs);
    std::set<size_t> involved;
    for (int number = 0; number < frames; ++number) {
        guard.check(fileFor(number, frames, options.output));
        involved.merge(player::VisibleSet(loaded.show, frameAt(number)).everyone());
    }
    const auto verdicts = tryAll(options.show.trial, loaded, involved, view.solo);
    const Graphics graphics;
    player::DynamicResolution resolution(options.motion.quality, gl::caps().software);
    loaded.frame.quality = resolution.quality();
    player::Renderer renderer(loaded.show);
    for (const auto& [index, verdict] : verdicts) studio::admit(renderer, index, verdict, view.time);
    int status = studio::reportFailures(renderer) ? 1 : 0;
    if (status != 0 && loaded.gallery.exhibits.size() == 1) return status;

    warmUp(renderer, frameAt, frames);
    std::vector<double> times;
    Json saved = Json::array();
    for (int number = 0; number < frames; ++number) {
        loaded.frame.quality = resolution.quality();
        const player::Frame frame = frameAt(number);

        const auto start = std::chrono::steady_clock::now();
        const gl::Target& picture = renderer.draw(frame);
        gl::finish();
        times.push_back(std::chrono::duration<double, std::milli>(std::chrono::steady_clock::now() - start).count());
        if (!renderer.settling()) resolution.note(times.back() / 1000, renderer.standing());
        if (const auto file = fileFor(number, frames, options.output); !file.empty()) {
            studio::saveImage(picture.readImage(), file);
            saved.push_back({{"file", file.string()}, {"time", frame.time}});
        }
    }
    const Json parts = shares(renderer, frameAt, frames);
    gl::checkErrors();
    for (const std::string& error : renderer.takeErrors()) {
        core::report(error);
        status = 1;
    }

    Json report = summary(times);
    report["width"] = view.size.x;
    report["height"] = view.size.y;
    report["shares"] = parts;
    report["times_ms"] = times;
    report["saved"] = saved;
    if (options.json) {
        fmt::print("{}\n", report.dump(2, ' ', false, Json::error_handler_t::replace));
    } else {
        print(report);
    }
    return status;
}

}  // namespace

void declareBench(Command& command) {
    BenchOptions& options = command.runs<BenchOptions>(bench);
    declareView(command, options.show);
    declareMotion(command, options.motion);
    command.number("--frames", "N", "How many (40; with --tour, 30 for each of its seconds)", options.frames, 1, 1e6);
    command.number("--orbit", "DEG", "Circle the target by so much a frame, ending at the eye", options.orbit, -360,
                   360);
    command.value("-o,--output", "FILE", "Save the last frame; with %04d in the name, 20 evenly spaced ones",
                  [&](Text option, Text text) {
                      if (!studio::isPictureName(text))
                          throw core::UsageError(option + " takes a name ending in .png or .jpg");
                      options.output = text;
                  });
    command.flag("--json", "Print JSON", options.json);
    command.beforeRunning([&] {
        if (options.show.view.tour)
            command.warnOfUnused({"--orbit", "--paused"}, "the tour has its own camera and clock");
    });
}

}  // namespace app
