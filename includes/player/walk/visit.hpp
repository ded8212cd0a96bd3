// The state of a visit, which keys and panels change: walking, inspecting a work, or following the tour.
#pragma once

#include "player/frame/frame.hpp"
#include "player/walk/action.hpp"
#include "player/walk/dive.hpp"
#include "player/walk/inspection.hpp"
#include "player/walk/stroll.hpp"

namespace player {

struct Visit {
    struct Inspecting {
        size_t exhibit;
        Visitor before;  ///< where Esc returns to
        bool showPanel = true;
        bool showSource = false;
        std::optional<glm::dvec3> pivot{};  ///< while dragging
        float notches = 0;                  ///< of the wheel, still to be zoomed
    };

    const show::Show& show;
    const show::Hall& hall = show.hall;
    SdfQuery sdfQuery;
    Frame frame;  ///< without the tour
    Visitor visitor;
    Dive dive;
    std::optional<Stroll> stroll;
    std::optional<Inspecting> inspecting;
    std::optional<Tour> tour;
    std::optional<size_t> carried;  ///< the exhibit whose light the visitor holds

    float panelShare = 0;  ///< of the window's width, that a panel on the right takes when it shows
    bool glides = true;    ///< or else the camera cuts to its goal, for a visitor who wants little motion
    bool paused = false;
    bool showWelcome = false;
    bool showHelp = false;
    bool showRequirements = false;
    bool showList = false;
    /// `shift` is the share of its width by which the picture is always shifted left.
    Visit(const show::Show& visited, const Frame& first, SdfQuery ofWorks, float shift);

    Frame shown() const { return tour ? frame.on(*tour) : frame; }
    /// The work being inspected, or else the one that the camera looks at.
    std::optional<size_t> subject() const;
    /// The canvas that is inspected or alone. It fills the view once the camera has glided there.
    std::optional<size_t> chosenCanvas() const;
    Inspection inspectionOf(size_t exhibit) { return {show.exhibits[exhibit], visitor, hall, sdfQuery}; }

    /// How near the camera that is shown is to the nearest solid.
    std::optional<Closeness> closeness() const;
    /// The share of its width by which the picture is shifted left, to centre it beside a panel.
    float shift() const { return shift_; }

    /// Does nothing for an action that is held, or that is an app's own.
    void perform(Action action);
    /// A drag of the pointer, as a yaw and a pitch. In an inspection it may circle the work, and otherwise it looks
    /// round.
    void drag(glm::vec2 turn, bool circles);
    /// Zooms an inspection by notches of the wheel.
    void zoom(float notches);
    /// Goes to the work that shows one of the requirements, and puts back whatever the last proof changed.
    void goToRequirement(size_t index);

    /// Picks up the light of the work in view, or puts down the one held.
    void toggleLight();
    /// Cuts a solid open, square to the axis that the eye looks along, or closes it again.
    void toggleSlice(size_t exhibit);
    /// Jumps to a work's viewpoint, moved round it by so many degrees, or to the entrance.
    void goTo(std::optional<size_t> exhibit, float degrees = 0);
    void inspect(size_t exhibit);
    void stopInspecting();
    /// Goes so many works on in the gallery's order, or back. An inspection goes along.
    void step(int works);
    /// Inspects that solid, and flies most of the way to a point of its surface.
    void flyTowards(size_t exhibit, glm::dvec3 point);
    /// Back out of a dive, to where the whole work shows.
    void flyOut();
    /// Starts a tour of those shots, or else of the gallery's own.
    void startTour(std::span<const show::Shot> script = {});
    /// The visitor goes on from where the tour is.
    void leaveTour();
    /// Moves the visit on. `turn` is a yaw and a pitch, and `hiddenShare` is the share of the window's width behind a
    /// panel.
    void move(float seconds, const MoveInput& moveInput, glm::vec2 turn, float hiddenShare);

private:
    void goBack();
    void holdLight();
    /// The aspect ratio of what the inspector's panel leaves of the window.
    float freeAspect() const { return frame.aspect() * (1 - (frame.fullscreenCanvas ? 0 : panelShare)); }
    void frameBesidePanel(float seconds, float hiddenShare);

    float ownShift_;
    float shift_ = ownShift_;
    core::Camera glideFrom_;
    float glideLeft_ = 0;  // seconds
};

}  // namespace player
