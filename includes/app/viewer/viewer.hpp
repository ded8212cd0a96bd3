// The window: one `tick` takes the events, moves the visit on, and draws a frame.
#pragma once

#include <chrono>

#include "app/curating/arranging_mode.hpp"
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
#include "app/viewer/gamepad.hpp"
#include "app/viewer/kiosk.hpp"
#include "app/viewer/loudspeaker.hpp"
#include "app/viewer/photograph.hpp"
#include "app/viewer/screenshot.hpp"
#include "app/viewer/settings_file.hpp"

namespace app {

class Viewer {
public:
    explicit Viewer(Options options);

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

        Curating(Options& options, ViewerState& state) : curator(options, state), mode(curator, state) {}
    };

    static LoadedScene loadPromptly(const Options& options);
    /// No failure of one action ends the visit: it becomes a notice.
    void attempt(const std::function<void()>& action);
    /// While a picture is being taken, the visit stands still.
    bool isHeld() const { return screenshot_ || photograph_; }
    bool isMinimised() const;
    bool fitWindow();
    void handleEvents();
    void advance(float seconds);
    void adopt(Reloader::Reloaded& reloaded);
    void serve(const ViewerState::Requests& requests);
    void curate(Curating& curating);
    void flyTowards(glm::vec2 point);
    void steerPhotograph(const SDL_Event& event);
    void drawPhotograph(Photograph& photograph);
    void drawPicture();
    void draw();
    const gl::Target& drawTimed(const render::Frame& frame);
    void declarePanels();

    Options options_;
    LoadedScene loaded_ = loadPromptly(options_);
    gl::Context context_{{.title = loaded_.gallery.title, .size = options_.size, .visible = true}};
    SDL_Window* window_ = context_.window();
    render::Renderer renderer_{loaded_.gallery, loaded_.hall};
    Gui gui_{context_};
    ViewerState state_{loaded_, options_, std::bind_front(&render::Renderer::sample, &renderer_)};
    SettingsFile settings_{options_, state_};
    CanvasControls canvasControls_{state_, renderer_, window_};
    ExhibitStreamer streamer_{options_, loaded_.gallery};
    Reloader reloader_{options_, loaded_.gallery, renderer_};
    EffectSwitch effects_{options_, loaded_.frame.post};
    DynamicResolution resolution_{options_.quality, gl::isSoftware()};
    Handover handover_;
    RequirementsPanel requirements_;
    SoundMeter soundMeter_;
    Loudspeaker loudspeaker_{options_, state_};
    Gamepads gamepads_;
    std::optional<Kiosk> kiosk_;
    std::optional<Curating> curating_;  // none in a kiosk, or without a hall
    std::optional<Screenshot> screenshot_;
    std::optional<Photograph> photograph_;
    Census census_;
    Report report_;
    gl::GpuTimer frameTimer_;
    Clock::time_point lastTick_ = Clock::now();
    Clock::time_point nextTiming_;
};

}  // namespace app
