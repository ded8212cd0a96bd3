// The window: one `tick` takes the events, moves the visit on, and draws a frame.
#pragma once

#include "app/desktop/curating/arranging_mode.hpp"
#include "app/desktop/graphics.hpp"
#include "app/desktop/loading/effect_switch.hpp"
#include "app/desktop/loading/exhibit_streamer.hpp"
#include "app/desktop/loading/reload_state.hpp"
#include "app/desktop/loading/reloader.hpp"
#include "app/desktop/ui/gui.hpp"
#include "app/desktop/ui/overlay.hpp"
#include "app/desktop/ui/requirements_panel.hpp"
#include "app/desktop/window/audio_output.hpp"
#include "app/desktop/window/canvas_controls.hpp"
#include "app/desktop/window/gamepad.hpp"
#include "app/desktop/window/kiosk.hpp"
#include "app/desktop/window/photograph.hpp"
#include "app/desktop/window/resource_stats.hpp"
#include "app/desktop/window/screenshot.hpp"
#include "gl/caps.hpp"
#include "player/frame/dynamic_resolution.hpp"

namespace app {

class Viewer {
public:
    explicit Viewer(WalkOptions options);

    void tick();
    bool isOver() const { return state_.over && !screenshot_; }
    /// The next tick may wait a little for an event: nothing that shows will change, or the visitor stands and the
    /// processor is better spent on the works that are being compiled.
    bool isIdle() const {
        if (photograph_) return false;
        return isMinimised() || renderer_.resting() || (renderer_.standing() && !streamer_.busyWith().empty());
    }

private:
    using Clock = std::chrono::steady_clock;

    struct Curating {
        Curator curator;
        ArrangingMode mode;

        Curating(studio::ShowOptions& options, ViewerState& state, studio::WorkTracker& tracker, SettingsFile& settings)
            : curator(options, state, tracker, settings), mode(curator, state) {}
    };

    static studio::LoadedShow loadPromptly(const studio::ShowOptions& options);
    /// No failure of one action ends the visit: it becomes a notice.
    void attempt(const std::function<void()>& action);
    /// While a picture is being taken, the visit stands still.
    bool isHeld() const { return screenshot_ || photograph_; }
    bool isMinimised() const;
    void recoverFromReset();
    bool fitWindow();
    void handleEvents();
    void advance(float seconds);
    void adopt(Reloader::Reloaded& reloaded);
    void serve(const ViewerState::Requests& requests);
    void curate(Curating& curating);

    void steerPhotograph(const SDL_Event& event);
    void drawPhotograph(Photograph& photograph);
    void drawPicture();
    void draw();
    const gl::Target& drawTimed(const player::Frame& frame);
    void declarePanels();
    /// Draws the panels over what the window holds, and shows the result.
    void showPanels();

    WalkOptions options_;
    studio::LoadedShow loaded_ = loadPromptly(options_.show);
    Graphics graphics_{{.title = loaded_.gallery.title, .size = options_.show.view.size, .visible = true}};
    SDL_Window* window_ = graphics_.context.window();
    // A reset of the GPU renews these two in their places, so references to them stay good.
    std::optional<player::Renderer> rendererPlace_;
    std::optional<Gui> gui_{std::in_place, graphics_.context};
    player::Renderer& renderer_ = rendererPlace_.emplace(loaded_.show);

    ViewerState state_{loaded_, options_, std::bind_front(&player::Renderer::sample, &renderer_)};
    SettingsFile settings_{options_, state_};
    CanvasControls canvasControls_{state_, renderer_, window_};
    ExhibitStreamer streamer_{options_.show.trial, options_.arguments, loaded_};
    studio::WorkTracker tracker_{loaded_.gallery};
    Reloader reloader_{options_.show, loaded_.gallery, renderer_, tracker_};
    EffectSwitch effects_{options_.show};
    player::DynamicResolution resolution_{options_.motion.quality, gl::caps().software};
    ReloadState reloadState_;
    RequirementsPanel requirements_;
    SoundMeter soundMeter_;
    AudioOutput audioOutput_{state_, options_.show.listen};
    Gamepads gamepads_;
    std::optional<Kiosk> kiosk_;
    std::optional<Curating> curating_;  // none in a kiosk
    std::optional<Screenshot> screenshot_;
    std::optional<Photograph> photograph_;
    ResourceStats resourceStats_;
    Report report_;
    gl::GpuTimer frameTimer_;
    Clock::time_point lastTick_ = Clock::now();
    Clock::time_point nextTiming_;
    Clock::time_point nextErrorCheck_;
};

}  // namespace app
