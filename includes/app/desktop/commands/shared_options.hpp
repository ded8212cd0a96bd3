// The groups of options that several commands take.
#pragma once

#include "app/desktop/commands/command_line.hpp"
#include "studio/import/loaded_show.hpp"

namespace app {

/// PATH, --pictures, --as and --distance.
void declareSelection(Command& command, studio::Selection& selection);
/// --preset and --set.
void declareOverrides(Command& command, studio::Overrides& overrides);
/// --time-limit and --no-optimiser.
void declareTrialLimits(Command& command, studio::TrialOptions& trial);

/// The selection, the overrides, all else that a work's trial depends on, and --exhibit with that help.
void declareTrial(Command& command, studio::ShowOptions& options, Text exhibitHelp);
/// The trial's group, and all else that a picture depends on.
void declareView(Command& command, studio::ShowOptions& options);

struct MotionOptions {
    bool paused = false;
    std::optional<player::Quality> quality;  ///< none for `auto`
};

/// --paused and --quality, for a moving picture.
void declareMotion(Command& command, MotionOptions& motion);

}  // namespace app
