// What a visitor can do. Each app has its own keys and buttons for them.
#pragma once

namespace player {

enum class Action {
    // The first actions last for as long as their key is held.
    Forward,
    Left,
    Backward,
    Right,
    Run,
    Rise,
    Sink,
    LookUp,
    LookLeft,
    LookDown,
    LookRight,
    // The others happen once for each press.
    Fly,
    Inspect,
    Dive,
    FlyOut,
    NextWork,
    PreviousWork,
    Back,
    Browse,
    Tour,
    CarryLight,
    NextViewMode,
    NextEffect,
    Pause,
    Sound,
    WiderView,
    NarrowerView,
    Reload,
    Screenshot,
    CopyCommand,
    Photograph,
    Arrange,
    AddPose,
    PlayShot,
    Undo,
    Redo,
    Save,
    Costs,
    Requirements,
    Help,
    FullScreen,
    Quit,
};

/// Whether the action moves or turns the visitor, and so takes over from the tour.
constexpr bool steers(Action action) { return action < Action::Fly && action != Action::Run; }

}  // namespace player
