#include "app/desktop/window/viewer.hpp"

#include <glm/ext/vector_int2_sized.hpp>

#include "app/desktop/curating/arranging_ui.hpp"
#include "app/desktop/ui/how_it_is_made.hpp"
#include "app/desktop/ui/welcome_panel.hpp"
#include "app/desktop/window/input.hpp"
#include "app/desktop/window/view_command.hpp"
#include "gl/driver.hpp"
#include "gl/reset_watch.hpp"
#include "player/walk/pointing.hpp"
#include "player/works/abilities.hpp"
#include "studio/import/models/user_model.hpp"
#include "studio/layout/staging.hpp"
#include "studio/photo/still_renderer.hpp"
#include "studio/trial/admission.hpp"

namespace app {

/// Models that take long join the gallery later. Only a hall of the user's own is waited for.
studio::LoadedShow Viewer::loadPromptly(const studio::ShowOptions& options) {
    for (;;) {
        try {
            const studio::ModelDeadline deadline(std::chrono::seconds(2));
            return studio::LoadedShow(options);
        } catch (const studio::HallBeingRead&) {
            while (!studio::userModelsArrived()) SDL_Delay(5);
        }
    }
}

Viewer::Viewer(WalkOptions options) : options_(std::move(options)) {
    SDL_GL_SetSwapInterval(1);
    studio::reportFailures(renderer_);
    state_.requests.fullScreen = options_.fullScreen;
    if (options_.kiosk) {
        kiosk_.emplace(state_, window_, options_.idleSeconds);
    } else {
        curating_.emplace(options_.show, state_, tracker_, settings_);
    }
    // The first picture takes seconds to compile, so the welcome comes before it. A panel takes frames to find its
    // size.
    for (int frame = 0; state_.showWelcome && frame < 3; ++frame) {
        SDL_PumpEvents();
        gl::clearWindow();
        showPanels();
    }
}

void Viewer::tick() {
    constexpr float kLongestFrame = 0.5F;  // seconds, so that the visitor does not leap after a stall
    const auto now = Clock::now();
    const float seconds =
        std::min(std::chrono::duration<float>(now - std::exchange(lastTick_, now)).count(), kLongestFrame);
    if (!renderer_.resting()) report_.secondsPerFrame = glm::mix(report_.secondsPerFrame, seconds, 0.1F);

    if (gl::resetWatch().poll()) recoverFromReset();
    attempt([&] { handleEvents(); });
    const bool shows = fitWindow() && !isMinimised();
    if (!isHeld()) advance(seconds);
    attempt([&] { audioOutput_.update(renderer_.works(), !state_.paused && !isHeld()); });
    if (shows) draw();
    if (options_.census)
        attempt([&] { resourceStats_.note(shows && !renderer_.converged(), state_.frame.quality.pixelsPerRay); });
}

void Viewer::attempt(const std::function<void()>& action) {
    try {
        action();
    } catch (const std::exception& fault) {
        state_.complain(core::messageOf(fault));
    }
}

/// A window that is larger than can be drawn is made smaller again, and shows nothing until then.
bool Viewer::fitWindow() {
    glm::ivec2 size(1);
    SDL_GL_GetDrawableSize(window_, &size.x, &size.y);
    static const int largest = std::min(gl::caps().largestTarget, core::kLargestImage);
    if (std::max(size.x, size.y) <= largest) {
        // A canvas that fills the view leaves the panel its share.
        if (state_.frame.fullscreenCanvas)
            size.x -= static_cast<int>(static_cast<float>(size.x) * state_.hiddenShare());
        state_.frame.size = glm::max(size, 1);
        return true;
    }
    glm::ivec2 points(1);
    SDL_GetWindowSize(window_, &points.x, &points.y);
    points = glm::i64vec2(points) * glm::i64vec2(glm::min(size, largest)) / glm::i64vec2(glm::max(size, 1));
    SDL_SetWindowSize(window_, points.x, points.y);
    state_.complain(fmt::format("The window can be at most {} pixels wide and high.", largest));
    return false;
}

bool Viewer::isMinimised() const { return (SDL_GetWindowFlags(window_) & SDL_WINDOW_MINIMIZED) != 0 && !isHeld(); }

void Viewer::handleEvents() {
    for (SDL_Event event; SDL_PollEvent(&event) != 0;) {
        if (event.type == SDL_DROPFILE || event.type == SDL_DROPTEXT) {
            const std::unique_ptr<char, void (*)(void*)> path(event.drop.file, SDL_free);
            if (event.type == SDL_DROPFILE) reloader_.add(path.get());
        }
        if (asksToQuit(event)) {
            state_.over = !curating_ || curating_->curator.mayQuit();
            continue;
        }
        if (kiosk_) kiosk_->note(event);
        if (Gui::handle(event)) {
            if (Gui::hasUnseenClick()) break;
            continue;
        }
        gamepads_.handle(event, state_);
        if (photograph_) {
            steerPhotograph(event);
            continue;
        }
        const bool arranged = curating_ && !canvasControls_.hasKeyboard() && curating_->mode.handle(event);
        if (!arranged && !canvasControls_.handle(event)) handleInput(event, state_);
    }
}

void Viewer::steerPhotograph(const SDL_Event& event) {
    if (event.type != SDL_KEYDOWN || event.key.repeat != 0 || !photograph_) return;
    const std::optional<Action> action = actionOf(event.key.keysym);
    if (action == Action::Photograph) photograph_->cutShort();
    if (action == Action::Back) photograph_.reset();
}

void Viewer::advance(float seconds) {
    attempt([&] {
        if (auto reloaded = reloader_.update(state_.frame)) adopt(*reloaded);
    });
    attempt([&] { effects_.update(state_.frame.post); });
    state_.frame.quality = resolution_.quality();
    if (gamepads_.steer(state_, seconds) && kiosk_) kiosk_->noteUse();
    if (kiosk_) kiosk_->update(seconds);
    state_.advance(seconds);
    attempt([&] {
        if (curating_) curate(*curating_);
    });
    canvasControls_.update();
    attempt([&] { serve(std::exchange(state_.requests, {})); });
    if (!Gui::busy() && !kiosk_) settings_.keepControls();
    if (!reloader_.busy() && !photograph_) attempt([&] { streamer_.update(renderer_, state_.shown()); });
}

void Viewer::adopt(Reloader::Reloaded& reloaded) {
    streamer_.cancel();
    const show::Kind* inspected =
        state_.inspecting ? &loaded_.gallery.exhibits[state_.inspecting->exhibit].kind() : nullptr;
    for (const size_t index :
         reloadState_.replace(loaded_, std::move(reloaded.loaded.gallery), std::move(reloaded.loaded.show), state_))
        settings_.restoreTuning(index);
    renderer_.adopt(reloaded.unchanged);
    for (const player::Work& work : renderer_.works().all()) {
        if (work.status() == player::Status::Failed && !reloaded.unchanged.contains(work.id()))
            core::report(work.error());
    }
    for (const auto& [index, verdict] : reloaded.verdicts) studio::admit(renderer_, index, verdict, state_.frame.time);

    // A work of another kind has another place, and is inspected from there.
    if (const auto work = state_.inspecting ? state_.subject() : std::nullopt;
        work && &loaded_.gallery.exhibits[*work].kind() != inspected) {
        state_.goTo(work);
        state_.inspect(*work);
    }
    if (curating_) curating_->curator.reloaded();
    if (reloaded.added) state_.goTo(reloaded.added);
    SDL_SetWindowTitle(window_, loaded_.gallery.title.c_str());
}

void Viewer::curate(Curating& curating) {
    curating.mode.update();
    if (auto gallery = curating.curator.update()) {
        std::set<show::WorkId> all;
        for (const studio::Exhibit& exhibit : gallery->exhibits) all.insert(exhibit.id());
        show::Show staged = stage(*gallery);
        reloadState_.replace(loaded_, std::move(*gallery), std::move(staged), state_);
        renderer_.adopt(all);
    }
    if (const auto file = curating.curator.takeFileToRead()) reloader_.reload(*file);
}

void Viewer::serve(const ViewerState::Requests& requests) {
    // Where the path tracer has nothing to offer, a photograph is a screenshot.
    if (requests.screenshot || (requests.photograph && !studio::obstacleToTracing(renderer_, state_.shown()).empty()))
        screenshot_.emplace(state_.shown());
    if (requests.flyTowards && player::diveAt(*requests.flyTowards, state_, renderer_)) Controls::freeMouse();
    if (requests.save && curating_) curating_->curator.save(Curator::Saving::Carefully);
    if (requests.showAs != nullptr && state_.inspecting)
        reloader_.showAs(loaded_.gallery.exhibits[state_.inspecting->exhibit].name, *requests.showAs);
    if (requests.nextEffect) state_.tell("Effect: " + effects_.next());
    if (requests.reload) {
        reloader_.reloadAll();
        effects_.reload();
    }
    if (requests.command) {
        const std::string command = viewCommand(options_, state_);
        std::puts(command.c_str());
        std::fflush(stdout);
        state_.tell(SDL_SetClipboardText(command.c_str()) == 0 ? "The render command is on the clipboard." : command);
    }
    const bool full = (SDL_GetWindowFlags(window_) & SDL_WINDOW_FULLSCREEN) != 0;
    if (requests.fullScreen) SDL_SetWindowFullscreen(window_, full ? 0 : SDL_WINDOW_FULLSCREEN_DESKTOP);
    if (requests.photograph && !screenshot_) photograph_.emplace(state_.shown(), renderer_);
}

void Viewer::drawPhotograph(Photograph& photograph) {
    const gl::Target& picture = photograph.refine();
    gl::clearWindow();  // it may have been resized meanwhile
    picture.copyToWindow();
    if (!photograph.isDone()) return;
    const std::string outcome = saveScreenshot(picture);
    photograph_.reset();
    core::report(outcome);
    state_.tell(outcome);
}

void Viewer::drawPicture() {
    const gl::Target& picture = drawTimed(screenshot_ ? screenshot_->frame() : state_.shown());
    if (const auto outcome = screenshot_ ? screenshot_->offer(picture, renderer_) : std::nullopt) {
        screenshot_.reset();
        core::report(*outcome);
        state_.tell(*outcome);
    }
    if (state_.frame.fullscreenCanvas) gl::clearWindow();  // beside a canvas that leaves room for the panel
    picture.copyToWindow();
    for (const std::string& error : renderer_.takeErrors()) state_.complain(error);
}

void Viewer::draw() {
    try {
        photograph_ ? drawPhotograph(*photograph_) : drawPicture();
    } catch (const std::exception& fault) {
        state_.complain(core::messageOf(fault));
        screenshot_.reset();
        photograph_.reset();
        gl::clearWindow();
    }
    showPanels();
    if (Clock::now() < nextErrorCheck_ && !state_.over) return;
    nextErrorCheck_ = Clock::now() + std::chrono::seconds(1);  // errors keep, and asking waits for the driver's thread
    attempt([] { gl::checkErrors(); });
}

void Viewer::showPanels() {
    declarePanels();
    Gui::end();
    SDL_GL_SwapWindow(window_);
}

/// The times of this frame arrive during a later one.
const gl::Target& Viewer::drawTimed(const player::Frame& frame) {
    frameTimer_.poll();
    if (auto costs = renderer_.profiler().poll(); costs && !renderer_.converged()) report_.costs = std::move(*costs);
    if (state_.showCosts && Clock::now() > nextTiming_) {
        renderer_.profiler().start();
        nextTiming_ = Clock::now() + std::chrono::milliseconds(500);
    }

    frameTimer_.mark();
    const gl::Target& picture = renderer_.draw(frame);
    renderer_.profiler().stop();
    // A trial takes the processor for a moment, and a canvas that fills the window paces itself.
    const bool typical = !renderer_.settling() && !screenshot_ && !frame.fullscreenCanvas && report_.activity.empty();
    frameTimer_.mark([this, typical, quality = frame.quality, standing = renderer_.standing()](double seconds) {
        if (typical && quality == resolution_.quality())
            resolution_.note(seconds, standing, state_.controls.prefersSharp);
    });
    return picture;
}

void Viewer::declarePanels() {
    const std::string compiling = streamer_.busyWith();
    const std::string reading = studio::userModelBeingRead();
    report_.activity = screenshot_          ? "taking a screenshot"
                       : photograph_        ? photograph_->progress()
                       : reloader_.busy()   ? "reloading"
                       : !compiling.empty() ? "compiling " + compiling
                       : !reading.empty()   ? "reading " + reading
                                            : "";
    report_.trouble = reloader_.trouble().empty() ? effects_.trouble() : reloader_.trouble();
    report_.photographing = photograph_.has_value();
    report_.adapts = !options_.motion.quality;
    report_.aiming = canvasControls_.aiming();
    report_.canvasHasKeyboard = canvasControls_.hasKeyboard();
    Gui::begin();
    state_.panelShare = Gui::sidePanelShare();
    if (state_.showRequirements) {
        requirements_.show(state_, renderer_.works(), soundMeter_);
    } else if (auto& inspecting = state_.inspecting; inspecting && inspecting->showPanel) {
        showInspector(state_, *inspecting, report_.costs,
                      renderer_.work(inspecting->exhibit).listens() ? &soundMeter_ : nullptr);
        if (inspecting->showSource) showSource(loaded_.gallery.exhibits[inspecting->exhibit], state_);
    }
    if (state_.inspecting && !photograph_)
        attempt([&] { showMarchedRay(state_.frame, renderer_.work(state_.inspecting->exhibit)); });
    attempt([&] {
        if (!curating_) return;
        if (state_.showsArranging() && !photograph_) {
            showArrangingPanel(curating_->curator, curating_->mode, state_);
            showGizmo(curating_->curator, curating_->mode, state_);
        }
        showQuestion(curating_->curator, state_);
    });
    if (state_.showList) showList(state_);
    if (state_.showWelcome) showWelcome(state_);
    showOverlay(state_, renderer_, report_);
}

}  // namespace app
