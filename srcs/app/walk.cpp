#include <SDL.h>
#include <fmt/core.h>

#include "app/canvas_input.hpp"
#include "app/census.hpp"
#include "app/commands.hpp"
#include "app/effect_switch.hpp"
#include "app/gui.hpp"
#include "app/handover.hpp"
#include "app/input.hpp"
#include "app/overlay.hpp"
#include "app/preparer.hpp"
#include "app/quality.hpp"
#include "app/reloader.hpp"
#include "app/requirements_panel.hpp"
#include "app/screenshot.hpp"
#include "app/settings_file.hpp"
#include "app/view_command.hpp"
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
        visit_.requests.fullScreen = options_.fullScreen;
    }

    void run() {
        for (auto last = Clock::now(); !visit_.over || screenshot_;) {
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
            if (asksToQuit(event)) visit_.over = true;
            if (!Gui::handle(event) && !canvasInput_.handle(event)) handleInput(event, visit_);
        }
    }

    void advance(float seconds) {
        SDL_GL_GetDrawableSize(window_, &visit_.frame.size.x, &visit_.frame.size.y);
        visit_.frame.size = glm::max(visit_.frame.size, 1);
        if (auto reloaded = reloader_.update(visit_.frame)) adopt(*reloaded);
        effects_.update(visit_.frame.post);
        visit_.frame.quality = governor_.quality();
        visit_.advance(seconds);
        canvasInput_.update();
        serve(std::exchange(visit_.requests, {}));
        if (!Gui::busy()) settings_.keepControls();
        if (!reloader_.busy()) preparer_.update(renderer_, visit_.shown());
    }

    void adopt(Reloader::Reloaded& reloaded) {
        preparer_.cancel();
        for (const size_t index : handover_.replace(setting_, std::move(reloaded.setting), visit_))
            settings_.restoreTuning(index);
        renderer_.adopt(reloaded.before);
        for (const auto& [index, verdict] : reloaded.verdicts) admit(renderer_, index, verdict, visit_.frame.time);
        if (reloaded.added) visit_.goTo(reloaded.added);
        SDL_SetWindowTitle(window_, setting_.gallery.title.c_str());
    }

    void serve(const Visit::Requests& requests) {
        if (requests.screenshot) screenshot_.emplace(visit_.shown());
        if (requests.save && visit_.inspecting) settings_.keepTuning(visit_.inspecting->exhibit);
        if (requests.nextEffect) visit_.tell("Effect: " + effects_.next());
        if (requests.reload) {
            reloader_.reloadAll();
            effects_.reload();
        }
        if (requests.command) {
            const std::string command = viewCommand(options_, visit_);
            fmt::print("{}\n", command);
            std::fflush(stdout);
            visit_.tell(SDL_SetClipboardText(command.c_str()) == 0 ? "The render command is on the clipboard."
                                                                   : command);
        }
        const bool full = (SDL_GetWindowFlags(window_) & SDL_WINDOW_FULLSCREEN) != 0;
        if (requests.fullScreen) SDL_SetWindowFullscreen(window_, full ? 0 : SDL_WINDOW_FULLSCREEN_DESKTOP);
    }

    void playSound() {
        if (!player_ && !visit_.muted && !player_.emplace(visit_.frame.track()).works()) {
            base::warn({}, fmt::format("no audio device, so the works dance in silence ({})", SDL_GetError()));
            visit_.tell("There is no audio device.");
            visit_.muted = true;
            player_.reset();
        }
        if (player_) player_->follow(visit_.frame.time, !visit_.muted && !visit_.paused && !screenshot_);
    }

    void draw() {
        const bool timed = (visit_.showCosts || visit_.inspecting) && Clock::now() > nextTiming_;
        if (timed) renderer_.stopwatch().start();
        const render::Frame frame = screenshot_ ? screenshot_->frame() : visit_.shown();
        const gl::Target* picture = nullptr;
        const double seconds = render::secondsFor([&] { picture = &renderer_.draw(frame); });
        const bool standing = std::exchange(lastCamera_, frame.camera) == frame.camera;
        // A trial takes the processor for a moment, and a lone canvas paces itself.
        if (!renderer_.settling() && !screenshot_ && !visit_.frame.filling && report_.activity.empty())
            governor_.note(seconds, standing);
        if (Costs costs = renderer_.stopwatch().stop(); timed && !renderer_.converged()) {
            report_.costs = std::move(costs);
            nextTiming_ = Clock::now() + std::chrono::milliseconds(500);
        }
        if (const auto outcome = screenshot_ ? screenshot_->offer(*picture, renderer_) : std::nullopt) {
            screenshot_.reset();
            fmt::print(stderr, "{}\n", *outcome);
            visit_.tell(*outcome);
        }
        declarePanels();  // first, since a click in one may probe a work, which binds another target
        picture->copyToWindow();
        Gui::end();
        SDL_GL_SwapWindow(window_);
        gl::checkErrors();
    }

    void declarePanels() {
        const std::string compiling = preparer_.busyWith();
        report_.activity = screenshot_         ? "taking a screenshot"
                           : reloader_.busy()  ? "reloading"
                           : compiling.empty() ? ""
                                               : "compiling " + compiling;
        report_.trouble = reloader_.trouble().empty() ? effects_.trouble() : reloader_.trouble();
        report_.aiming = canvasInput_.aiming();
        report_.canvasHasKeyboard = canvasInput_.hasKeyboard();
        Gui::begin();
        if (visit_.showRequirements) {
            requirements_.show(visit_);
        } else if (auto& inspecting = visit_.inspecting; inspecting && inspecting->showPanel) {
            showInspector(visit_, *inspecting, report_.costs);
            if (inspecting->showSource) showSource(setting_.gallery.exhibits[inspecting->exhibit]);
        }
        if (visit_.showList) showList(visit_);
        showOverlay(visit_, renderer_, report_);
    }

    Options options_;
    Setting setting_{options_};
    gl::Context context_{{.title = setting_.gallery.title, .size = options_.size, .visible = true}};
    SDL_Window* window_ = context_.window();
    render::Renderer renderer_{setting_.gallery, setting_.hall};
    Gui gui_{context_};
    Visit visit_{setting_, options_, std::bind_front(&render::Renderer::footing, &renderer_)};
    SettingsFile settings_{options_, visit_};
    CanvasInput canvasInput_{visit_, renderer_, window_};
    Preparer preparer_{options_, setting_.gallery};
    Reloader reloader_{options_, setting_.gallery, renderer_};
    EffectSwitch effects_{options_, setting_.frame.post};
    Governor governor_{options_.quality, gl::isSoftware()};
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
