#include <fmt/format.h>

#include <algorithm>
#include <chrono>
#include <nlohmann/json.hpp>
#include <numeric>

#include "app/commands/commands.hpp"
#include "app/loading/trial.hpp"
#include "app/numbered_name.hpp"
#include "app/output_guard.hpp"
#include "app/viewer/dynamic_resolution.hpp"
#include "gl/context.hpp"
#include "render/renderer.hpp"

namespace app {
namespace {

using Json = nlohmann::ordered_json;

using Path = std::function<render::Frame(int number)>;

/// The last frame is the one that the options describe; those before it lead up to it, at 60 a second.
Path orbiting(const LoadedScene& loaded, const Options& options) {
    return [&](int number) {
        const int early = options.frames - 1 - number;
        render::Frame frame = loaded.frame;
        frame.camera.eye = scene::orbit(frame.camera.eye, loaded.target, -options.orbit * static_cast<float>(early));
        frame.camera.lookAt(loaded.target);
        if (!options.paused) frame.time += number / 60.0;
        return frame;
    };
}

Path touring(const LoadedScene& loaded, const scene::Tour& tour, int frames) {
    return [&, frames](int number) {
        render::Frame frame = loaded.frame;
        frame.time += tour.duration() * number / frames;
        return frame.on(tour);
    };
}

/// Where that frame is to be saved, if anywhere.
std::filesystem::path fileFor(int number, int frames, const std::filesystem::path& output) {
    constexpr int kMoments = 20;
    const auto numbered = numberedName(output, number);
    if (!numbered) return number + 1 == frames ? output : "";
    const auto momentsBy = [&](int64_t frame) { return (2 * frame * kMoments + frames) / (2 * int64_t{frames}); };
    return momentsBy(number + 1) > momentsBy(number) ? *numbered : "";
}

/// Each part's share of a few frames along the way. They also warm the driver up.
Json shares(render::Renderer& renderer, const Path& frameAt, int frames) {
    std::map<std::string, double> parts;
    for (int number = 0; number < frames; number += std::min((frames + 3) / 4, 30)) {
        renderer.draw(frameAt(number));
        renderer.profiler().start();
        renderer.draw(frameAt(number + 1));
        renderer.profiler().stop();
        for (const auto& [part, milliseconds] : renderer.profiler().wait()) parts[part] += milliseconds;
    }
    renderer.forgetHistory();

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
    return {{"renderer", gl::rendererName()},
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

}  // namespace

int bench(const Options& options) {
    LoadedScene loaded(options);
    const scene::Tour tour(loaded.gallery, loaded.hall);
    const bool wholeTour = options.tour && !options.given.contains("--frames");
    const int frames = wholeTour ? static_cast<int>(std::ceil(30 * tour.duration())) : options.frames;
    const Path frameAt = options.tour ? touring(loaded, tour, frames) : orbiting(loaded, options);
    const OutputGuard guard(loaded);
    std::set<size_t> involved;
    for (int number = 0; number < frames; ++number) {
        guard.check(fileFor(number, frames, options.output));
        involved.merge(render::VisibleSet(loaded.gallery, frameAt(number)).everyone());
    }
    const auto verdicts = tryAll(options, loaded, involved, options.solo);
    const gl::Context context;
    DynamicResolution resolution(options.quality, gl::isSoftware());
    loaded.frame.quality = resolution.quality();
    render::Renderer renderer(loaded.gallery, loaded.hall);
    for (const auto& [index, verdict] : verdicts) admit(renderer, index, verdict, options.time);
    int status = reportFailures(renderer);
    if (status != 0 && loaded.gallery.exhibits.size() == 1) return status;

    const Json parts = shares(renderer, frameAt, frames);
    std::vector<double> times;
    Json saved = Json::array();
    for (int number = 0; number < frames; ++number) {
        loaded.frame.quality = resolution.quality();
        const render::Frame frame = frameAt(number);
        const auto start = std::chrono::steady_clock::now();
        const gl::Target& picture = renderer.draw(frame);
        gl::finish();
        times.push_back(std::chrono::duration<double, std::milli>(std::chrono::steady_clock::now() - start).count());
        if (!renderer.settling()) resolution.note(times.back() / 1000, renderer.standing());
        if (const auto file = fileFor(number, frames, options.output); !file.empty()) {
            base::saveImage(picture.readImage(), file);
            saved.push_back({{"file", file.string()}, {"time", frame.time}});
        }
    }
    gl::checkErrors();
    for (const std::string& error : renderer.takeErrors()) {
        base::report(error);
        status = 1;
    }

    Json report = summary(times);
    report["width"] = options.size.x;
    report["height"] = options.size.y;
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

}  // namespace app
