// The state of a visit, which keys and panels change: walking, inspecting a work, or following the tour.
#pragma once

#include "app/loading/loaded_scene.hpp"
#include "app/viewer/controls.hpp"
#include "scene/navigation/inspection.hpp"

namespace app {

struct ViewerState {
    struct Inspecting {
        size_t exhibit;
        scene::Visitor before;  ///< where Esc returns to
        bool showPanel = true;
        bool showSource = false;
        std::optional<glm::vec3> pivot{};  ///< while dragging
        float notches = 0;                 ///< of the wheel, still to be zoomed
    };
    /// What a key or a button has asked of the rest of the program.
    struct Requests {
        bool screenshot = false;
        bool photograph = false;
        bool command = false;
        bool save = false;
        bool reload = false;
        bool nextEffect = false;
        bool fullScreen = false;
    };

    const scene::Gallery& gallery;
    const scene::Hall& hall;
    scene::Probe probe;
    render::Frame frame;  ///< without the tour
    scene::Visitor visitor;
    Controls controls;
    std::optional<Inspecting> inspecting;
    std::optional<scene::Tour> tour;
    std::optional<size_t> carried;  ///< the exhibit whose light the visitor holds

    bool paused;
    bool muted;
    bool showHelp = false;
    bool showRequirements = false;
    bool showList = false;
    bool showCosts = false;
    bool over = false;
    Requests requests;
    std::string notice;
    float noticeSeconds = 0;

    ViewerState(const LoadedScene& loaded, const Options& options, scene::Probe ofWorks);

    render::Frame shown() const { return tour ? frame.on(*tour) : frame; }
    /// The work being inspected, or else the one that the camera looks at.
    std::optional<size_t> subject() const;
    scene::Inspection inspectionOf(size_t exhibit) { return {gallery.exhibits[exhibit], visitor, hall, probe}; }

    /// Picks up the light of the work in view, or puts down the one held.
    void toggleLight();
    /// To a work's viewpoint, moved round it by so many degrees, or to the entrance.
    void goTo(std::optional<size_t> exhibit, float degrees = 0);
    void inspect(size_t exhibit);
    void stopInspecting();
    void startTour();
    /// The visitor goes on from where the tour is.
    void leaveTour();
    /// For a few seconds.
    void tell(std::string text);
    /// The same for longer, and on stderr too, unless it is on show already.
    void complain(std::string text);

    void advance(float seconds);

private:
    void holdLight();

    scene::Camera glideFrom_;
    float glideLeft_ = 0;  // seconds
};

}  // namespace app
