#include <SDL.h>

#include "app/commands.hpp"
#include "app/gui.hpp"
#include "app/overlay.hpp"
#include "app/preparer.hpp"
#include "app/quality.hpp"
#include "app/requirements_panel.hpp"

namespace app {
namespace {

constexpr float kLongestFrame = 0.5F;  // after a stall, the visitor does not leap
constexpr int kIdleMilliseconds = 50;

void toggleFullScreen(SDL_Window* window) {
    const bool full = (SDL_GetWindowFlags(window) & SDL_WINDOW_FULLSCREEN) != 0;
    SDL_SetWindowFullscreen(window, full ? 0 : SDL_WINDOW_FULLSCREEN_DESKTOP);
}

void press(const SDL_Keysym& key, Visit& visit, SDL_Window* window) {
    float& fov = visit.visitor.camera.fov;
    const bool control = (key.mod & KMOD_CTRL) != 0;
    if (control && (key.scancode == SDL_SCANCODE_Q || key.sym == SDLK_q)) visit.over = true;
    switch (key.scancode) {
        case SDL_SCANCODE_ESCAPE:
            Controls::freeMouse();
            visit.showHelp = visit.showRequirements = false;
            break;
        case SDL_SCANCODE_H:
            Controls::freeMouse();
            visit.showHelp = !visit.showHelp;
            break;
        case SDL_SCANCODE_TAB:
            Controls::freeMouse();
            visit.showRequirements = !visit.showRequirements && !visit.gallery.requirements.empty();
            break;
        case SDL_SCANCODE_V:
            visit.frame.view =
                static_cast<render::View>((static_cast<size_t>(visit.frame.view) + 1) % render::kViewNames.size());
            break;
        case SDL_SCANCODE_F: visit.visitor.flying = !visit.visitor.flying || visit.gallery.solo; break;
        case SDL_SCANCODE_G: visit.toggleLight(); break;
        case SDL_SCANCODE_P: visit.paused = !visit.paused; break;
        case SDL_SCANCODE_MINUS: fov = std::min(fov + 5, 110.F); break;
        case SDL_SCANCODE_EQUALS: fov = std::max(fov - 5, 20.F); break;
        case SDL_SCANCODE_F11: toggleFullScreen(window); break;
        default: break;
    }
}

void handleEvents(Visit& visit, SDL_Window* window) {
    for (SDL_Event event; SDL_PollEvent(&event) != 0;) {
        if (Gui::handle(event)) continue;
        if (event.type == SDL_QUIT) visit.over = true;
        if (event.type == SDL_KEYDOWN && event.key.repeat == 0) press(event.key.keysym, visit, window);
        visit.controls.handleMouse(event, visit.visitor.camera);
    }
}

float lap(std::chrono::steady_clock::time_point& last) {
    const auto now = std::chrono::steady_clock::now();
    return std::chrono::duration<float>(now - std::exchange(last, now)).count();
}

}  // namespace

int walk(const Options& options) {
    const Setting setting(options);
    const gl::Context context({.title = setting.gallery.title, .size = options.size, .visible = true});
    SDL_Window* window = context.window();
    SDL_GL_SetSwapInterval(1);
    if (options.fullScreen) toggleFullScreen(window);

    render::Renderer renderer(setting.gallery, setting.hall);
    reportFailures(renderer);
    const Gui gui(context);
    Preparer preparer(options, setting.gallery);
    RequirementsPanel requirements;
    Visit visit(setting, options);
    visit.frame.quality = qualityFor(options);

    float secondsPerFrame = 1 / 30.F;
    for (auto last = std::chrono::steady_clock::now(); !visit.over;) {
        const bool minimised = (SDL_GetWindowFlags(window) & SDL_WINDOW_MINIMIZED) != 0;
        if (minimised || renderer.resting()) {
            SDL_WaitEventTimeout(nullptr, kIdleMilliseconds);
        }
        const float seconds = std::min(lap(last), kLongestFrame);
        if (!renderer.resting()) secondsPerFrame = glm::mix(secondsPerFrame, seconds, 0.1F);

        handleEvents(visit, window);
        visit.advance(seconds, std::bind_front(&render::Renderer::footing, &renderer));
        preparer.update(renderer, visit.frame);
        if (minimised) continue;

        SDL_GL_GetDrawableSize(window, &visit.frame.size.x, &visit.frame.size.y);
        visit.frame.size = glm::max(visit.frame.size, 1);
        renderer.draw(visit.frame).copyToWindow();
        Gui::begin();
        showOverlay(visit, renderer, preparer.busyWith(), secondsPerFrame);
        if (visit.showRequirements) requirements.show(visit);
        Gui::end();
        SDL_GL_SwapWindow(window);
        gl::checkErrors();
    }
    return 0;
}

}  // namespace app
