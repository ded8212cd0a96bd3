// The commands, one file each. Each of these functions declares its options, and what runs with them.
#pragma once

#include "app/desktop/commands/command_line.hpp"

namespace app {

void declareWalk(Command& command);
void declareRender(Command& command);
void declarePack(Command& command);
void declareExport(Command& command);
void declareNew(Command& command);
void declareCheck(Command& command);
void declareTry(Command& command);
void declareList(Command& command);
void declareBench(Command& command);

}  // namespace app
