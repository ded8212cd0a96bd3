// A visit, with what the desktop's window adds to it: its controls, its sound, its notices, and arranging.
#pragma once

#include "app/desktop/window/walk_options.hpp"
#include "player/walk/visit.hpp"
#include "studio/glsl/adapt/adaptation.hpp"

namespace app {

struct ViewerState : player::Visit {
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
        const show::Kind* showAs = nullptr;     ///< of the work being inspected
    };

    const studio::Gallery& gallery;  ///< from which the show was staged
    Controls controls;
    player::MoveInput padMoveInput;
    bool usesGamepad = false;  ///< The last button pressed was a gamepad's, so the help panel names those.
    bool muted;                ///< the track
    bool soundPassesMuted;
    bool hearsSoundPasses = false;
    bool arranging = false;
    bool showCosts = false;
    bool showsAllHelp = false;
    bool over = false;
    std::map<size_t, std::vector<glsl::Alternative>> alternatives;  ///< of the works that the inspector has shown
    Requests requests;
    std::string notice;
    float noticeSeconds = 0;

    ViewerState(const studio::LoadedShow& loaded, const WalkOptions& options, player::SdfQuery ofWorks);
    /// The arranging mode stands back for an inspection, the tour and the requirements.
    bool showsArranging() const { return arranging && !inspecting && !tour && !showRequirements; }
    /// The share of the window's width that a panel hides now.
    float hiddenShare() const;
    void toggleArranging();
    /// Shows a notice for a few seconds.
    void tell(std::string text);
    /// Shows a notice for longer, and prints it on stderr too, unless it is on show already.
    void complain(std::string text);

    void advance(float seconds);
};

}  // namespace app
