#include <SDL.h>
#include <fmt/core.h>

#include "app/commands/commands.hpp"
#include "app/loading/effect_switch.hpp"
#include "app/loading/exhibit_streamer.hpp"
#include "app/loading/handover.hpp"
#include "app/loading/reloader.hpp"
#include "app/ui/gui.hpp"
#include "app/ui/overlay.hpp"
#include "app/ui/requirements_panel.hpp"
#include "app/viewer/canvas_controls.hpp"
#include "app/viewer/census.hpp"
#include "app/viewer/dynamic_resolution.hpp"
#include "app/viewer/input.hpp"
#include "app/viewer/screenshot.hpp"
#include "app/viewer/settings_file.hpp"
#include "app/viewer/view_command.hpp"
#include "audio/player.hpp"

namespace app {
namespace {

using Clock = std::chrono::steady_clock;

constexpr float kLongestFrame = 0.5F;  // after a stall, the visitor does not leap
constexpr int kIdleMilliseconds = 50;

/// The window's loop.
class Walk {
public:
    explicit Walk(Options options) : options_(std::move(options)) {
        SDL_GL_SetSwapInterval(1);
        reportFailures(renderer_);
        viewer_.requests.fullScreen = options_.fullScreen;
    }

    void run() {
        for (auto last = Clock::now(); !viewer_.over || screenshot_;) {
            const bool minimised = (SDL_GetWindowFlags(window_) & SDL_WINDOW_MINIMIZED) != 0 && !screenshot_;
            if (minimised || renderer_.resting()) SDL_WaitEventTimeout(nullptr, kIdleMilliseconds);
            const auto now = Clock::now();
            const float seconds =
                std::min(std::chrono::duration<float>(now - std::exchange(last, now)).count(), kLongestFrame);
            if (!renderer_.resting()) report_.secondsPerFrame = glm::mix(report_.secondsPerFrame, seconds, 0.1F);

            handleEvents();
            if (!screenshot_) advance(seconds);
            playSound();
            if (!minimised) draw();
            if (options_.census) census_.note(!minimised && !renderer_.converged());
        }
    }

private:
    void handleEvents() {
        for (SDL_Event event; SDL_PollEvent(&event) != 0;) {
            if (event.type == SDL_DROPFILE || event.type == SDL_DROPTEXT) {
                const std::unique_ptr<char, void (*)(void*)> path(event.drop.file, SDL_free);
                if (event.type == SDL_DROPFILE) reloader_.add(path.get());
            }
            if (asksToQuit(event)) viewer_.over = true;
            if (!Gui::handle(event) && !canvasControls_.handle(event)) handleInput(event, viewer_);
        }
    }

    void advance(float seconds) {
        SDL_GL_GetDrawableSize(window_, &viewer_.frame.size.x, &viewer_.frame.size.y);
        viewer_.frame.size = glm::max(viewer_.frame.size, 1);
        if (auto reloaded = reloader_.update(viewer_.frame)) adopt(*reloaded);
        effects_.update(viewer_.frame.post);
        viewer_.frame.quality = resolution_.quality();
        viewer_.advance(seconds);
        canvasControls_.update();
        serve(std::exchange(viewer_.requests, {}));
        if (!Gui::busy()) settings_.keepControls();
        if (!reloader_.busy()) streamer_.update(renderer_, viewer_.shown());
    }

    void adopt(Reloader::Reloaded& reloaded) {
        streamer_.cancel();
        for (const size_t index : handover_.replace(loaded_, std::move(reloaded.loaded), viewer_))
            settings_.restoreTuning(index);
        renderer_.adopt(reloaded.before);
        for (const auto& [index, verdict] : reloaded.verdicts) admit(renderer_, index, verdict, viewer_.frame.time);
        if (reloaded.added) viewer_.goTo(reloaded.added);
        SDL_SetWindowTitle(window_, loaded_.gallery.title.c_str());
    }

    void serve(const ViewerState::Requests& requests) {
        if (requests.screenshot) screenshot_.emplace(viewer_.shown());
        if (requests.save && viewer_.inspecting) settings_.keepTuning(viewer_.inspecting->exhibit);
        if (requests.nextEffect) viewer_.tell("Effect: " + effects_.next());
        if (requests.reload) {
            reloader_.reloadAll();
            effects_.reload();
        }
        if (requests.command) {
            const std::string command = viewCommand(options_, viewer_);
            fmt::print("{}\n", command);
            std::fflush(stdout);
            viewer_.tell(SDL_SetClipboardText(command.c_str()) == 0 ? "The render command is on the clipboard."
                                                                    : command);
        }
        const bool full = (SDL_GetWindowFlags(window_) & SDL_WINDOW_FULLSCREEN) != 0;
        if (requests.fullScreen) SDL_SetWindowFullscreen(window_, full ? 0 : SDL_WINDOW_FULLSCREEN_DESKTOP);
    }

    void playSound() {
        if (!player_ && !viewer_.muted && !player_.emplace(viewer_.frame.track()).works()) {
            base::warn({}, fmt::format("no audio device, so the works dance in silence ({})", SDL_GetError()));
            viewer_.tell("There is no audio device.");
            viewer_.muted = true;
            player_.reset();
        }
        if (player_) player_->follow(viewer_.frame.time, !viewer_.muted && !viewer_.paused && !screenshot_);
    }

    void draw() {
        const bool timed = (viewer_.showCosts || viewer_.inspecting) && Clock::now() > nextTiming_;
        if (timed) renderer_.stopwatch().start();
        const render::Frame frame = screenshot_ ? screenshot_->frame() : viewer_.shown();
        const gl::Target* picture = nullptr;
        const double seconds = render::secondsFor([&] { picture = &renderer_.draw(frame); });
        const bool standing = std::exchange(lastCamera_, frame.camera) == frame.camera;
        // A trial takes the processor for a moment, and a lone canvas paces itself.
        if (!renderer_.settling() && !screenshot_ && !viewer_.frame.filling && report_.activity.empty())
            resolution_.note(seconds, standing);
        if (Costs costs = renderer_.stopwatch().stop(); timed && !renderer_.converged()) {
            report_.costs = std::move(costs);
            nextTiming_ = Clock::now() + std::chrono::milliseconds(500);
        }
        if (const auto outcome = screenshot_ ? screenshot_->offer(*picture, renderer_) : std::nullopt) {
            screenshot_.reset();
            fmt::print(stderr, "{}\n", *outcome);
            viewer_.tell(*outcome);
        }
        declarePanels();  // first, since a click in one may probe a work, which binds another target
        picture->copyToWindow();
        Gui::end();
        SDL_GL_SwapWindow(window_);
        gl::checkErrors();
    }

    void declarePanels() {
        const std::string compiling = streamer_.busyWith();
        report_.activity = screenshot_         ? "taking a screenshot"
                           : reloader_.busy()  ? "reloading"
                           : compiling.empty() ? ""
                                               : "compiling " + compiling;
        report_.trouble = reloader_.trouble().empty() ? effects_.trouble() : reloader_.trouble();
        report_.aiming = canvasControls_.aiming();
        report_.canvasHasKeyboard = canvasControls_.hasKeyboard();
        Gui::begin();
        if (viewer_.showRequirements) {
            requirements_.show(viewer_);
        } else if (auto& inspecting = viewer_.inspecting; inspecting && inspecting->showPanel) {
            showInspector(viewer_, *inspecting, report_.costs);
            if (inspecting->showSource) showSource(loaded_.gallery.exhibits[inspecting->exhibit]);
        }
        if (viewer_.showList) showList(viewer_);
        showOverlay(viewer_, renderer_, report_);
    }

    Options options_;
    LoadedScene loaded_{options_};
    gl::Context context_{{.title = loaded_.gallery.title, .size = options_.size, .visible = true}};
    SDL_Window* window_ = context_.window();
    render::Renderer renderer_{loaded_.gallery, loaded_.hall};
    Gui gui_{context_};
    ViewerState viewer_{loaded_, options_, std::bind_front(&render::Renderer::sample, &renderer_)};
    SettingsFile settings_{options_, viewer_};
    CanvasControls canvasControls_{viewer_, renderer_, window_};
    ExhibitStreamer streamer_{options_, loaded_.gallery};
    Reloader reloader_{options_, loaded_.gallery, renderer_};
    EffectSwitch effects_{options_, loaded_.frame.post};
    DynamicResolution resolution_{options_.quality, gl::isSoftware()};
    Handover handover_;
    RequirementsPanel requirements_;
    std::optional<audio::Player> player_;
    std::optional<Screenshot> screenshot_;
    Census census_;
    Report report_;
    scene::Camera lastCamera_;
    Clock::time_point nextTiming_;
};

}  // namespace

int walk(const Options& options) {
    Walk(options).run();
    return 0;
}

}  // namespace app
