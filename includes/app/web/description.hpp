// What the page's interface shows of a show and of a visit. web/player.d.ts has the types.
#pragma once

#include "app/web/script_values.hpp"
#include "player/frame/renderer.hpp"
#include "player/walk/visit.hpp"

namespace app {

Value describe(const show::Show& show);
Value describe(const player::Visit& visit, const player::Renderer& renderer);
Value describe(const show::Tuning& tuning, const show::Exhibit& work);

}  // namespace app
