#include <fmt/core.h>

#include <nlohmann/json.hpp>
#include <numeric>

#include "app/commands.hpp"
#include "app/quality.hpp"
#include "app/trial.hpp"
#include "gl/context.hpp"
#include "render/renderer.hpp"

namespace app {
namespace {

using Json = nlohmann::ordered_json;

/// The last frame is the one that the options describe; those before it lead up to it, at 60 a second.
render::Frame frameAt(int number, const Setting& setting, const Options& options) {
    const int early = options.frames - 1 - number;
    render::Frame frame = setting.frame;
    frame.camera.eye = scene::orbit(frame.camera.eye, setting.target, -options.orbit * static_cast<float>(early));
    frame.camera.lookAt(setting.target);
    if (!options.paused) frame.time += number / 60.0;
    return frame;
}

/// Each part's share of a few frames along the way. They also warm the driver up.
Json shares(render::Renderer& renderer, const Setting& setting, const Options& options) {
    renderer.draw(frameAt(0, setting, options));
    renderer.stopwatch().start();
    for (int number = 0; number < options.frames; number += (options.frames + 3) / 4) {
        renderer.draw(frameAt(number, setting, options));
    }
    const auto parts = renderer.stopwatch().stop();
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
    Setting setting(options);
    std::set<size_t> cast;
    for (int number = 0; number < options.frames; ++number) {
        cast.merge(render::Cast(setting.gallery, frameAt(number, setting, options)).everyone());
    }
    const auto verdicts = tryAll(options, setting, cast, options.solo);
    const gl::Context context;
    setting.frame.quality = qualityFor(options);
    render::Renderer renderer(setting.gallery, setting.hall);
    for (const auto& [index, verdict] : verdicts) admit(renderer, index, verdict, options.time);
    const int status = reportFailures(renderer);
    if (status != 0 && setting.gallery.exhibits.size() == 1) return status;

    const Json parts = shares(renderer, setting, options);
    std::vector<double> times;
    for (int number = 0; number < options.frames; ++number) {
        const render::Frame frame = frameAt(number, setting, options);
        const auto start = std::chrono::steady_clock::now();
        const gl::Target& picture = renderer.draw(frame);
        gl::finish();
        times.push_back(std::chrono::duration<double, std::milli>(std::chrono::steady_clock::now() - start).count());
        if (number + 1 == options.frames && !options.output.empty())
            base::saveImage(picture.readImage(), options.output);
    }
    gl::checkErrors();

    Json report = summary(times);
    report["width"] = options.size.x;
    report["height"] = options.size.y;
    report["shares"] = parts;
    if (options.json) {
        fmt::print("{}\n", report.dump(2, ' ', false, Json::error_handler_t::replace));
    } else {
        print(report);
    }
    return status;
}

}  // namespace app
