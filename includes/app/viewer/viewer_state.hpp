// The state of a visit, which keys and panels change: walking, inspecting a work, or following the tour.
#pragma once

#include "app/loading/loaded_scene.hpp"
#include "app/viewer/controls.hpp"
#include "glsl/adapt/adaptation.hpp"
#include "scene/navigation/dive.hpp"
#include "scene/navigation/inspection.hpp"

namespace app {

struct ViewerState {
    struct Inspecting {
        size_t exhibit;
        scene::Visitor before;  ///< where Esc returns to
        bool showPanel = true;
        bool showSource = false;
        std::optional<glm::dvec3> pivot{};                             ///< while dragging
        float notches = 0;                                             ///< of the wheel, still to be zoomed
        std::optional<std::vector<glsl::Alternative>> alternatives{};  ///< once the panel has asked for them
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
        std::optional<glm::vec2> flyTowards{};  ///< that point of the picture
        const glsl::Kind* showAs = nullptr;     ///< of the work being inspected
    };

    const scene::Gallery& gallery;
    const scene::Hall& hall;
    scene::Probe probe;
    render::Frame frame;  ///< without the tour
    scene::Visitor visitor;
    scene::Dive dive;
    Controls controls;
    scene::Stride padStride;
    std::optional<Inspecting> inspecting;
    std::optional<scene::Tour> tour;
    std::optional<size_t> carried;  ///< the exhibit whose light the visitor holds

    float panelShare = 0;  ///< of the window's width, that a panel on the right takes when it shows
    bool paused;
    bool muted;        ///< the track
    bool voicesMuted;  ///< the works' sound passes
    bool hearsVoices = false;
    bool arranging = false;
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

    /// Of the camera that is shown, to the nearest solid.
    std::optional<scene::Closeness> closeness() const;
    /// The arranging mode stands back for an inspection, the tour and the requirements.
    bool showsArranging() const { return arranging && !inspecting && !tour && !showRequirements; }
    /// The share of the window's width that a panel hides now.
    float hiddenShare() const;
    /// The share of its width by which the picture is shifted left, to centre it beside that panel.
    float shift() const { return shift_; }

    /// Picks up the light of the work in view, or puts down the one held.
    void toggleLight();
    /// To a work's viewpoint, moved round it by so many degrees, or to the entrance.
    void goTo(std::optional<size_t> exhibit, float degrees = 0);
    void inspect(size_t exhibit);
    void stopInspecting();
    /// So many works on in the gallery's order, or back. An inspection goes along.
    void step(int works);
    /// Inspects that solid, and flies most of the way to a point of its surface.
    void flyTowards(size_t exhibit, glm::dvec3 point);
    /// Back out of a dive, to where the whole work shows.
    void flyOut();
    void toggleArranging();
    /// Of those shots, or else of the gallery's own.
    void startTour(std::span<const scene::Shot> script = {});
    /// The visitor goes on from where the tour is.
    void leaveTour();
    /// For a few seconds.
    void tell(std::string text);
    /// The same for longer, and on stderr too, unless it is on show already.
    void complain(std::string text);

    void advance(float seconds);

private:
    void holdLight();
    /// Of what the inspector's panel leaves of the window.
    float freeAspect() const { return frame.aspect() * (1 - (frame.filling ? 0 : panelShare)); }
    void frameBesidePanel(float seconds);

    float ownShift_;
    float shift_ = ownShift_;
    scene::Camera glideFrom_;
    float glideLeft_ = 0;  // seconds
};

}  // namespace app
