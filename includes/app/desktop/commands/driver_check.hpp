// `check --driver`: draws the scenes of shaders/checks, whose answers are known, and reports on this machine.
#pragma once

namespace app {

/// Returns the exit status.
int checkDriver();

}  // namespace app
