// The view in the page's address, under the command line's names: #exhibit=mandelbox&time=1&paused
#pragma once

#include "player/walk/visit.hpp"

namespace app {

/// Names and values, as the page's script has decoded them. A name may come several times.
using Address = std::vector<std::pair<std::string, std::string>>;

/// The work that the address names, or else a show's only one.
std::optional<size_t> exhibitIn(const Address& address, const show::Show& show);

/// Takes a new visit to that view. Returns a complaint for each value that it must pass over.
std::vector<std::string> follow(const Address& address, player::Visit& visit);

/// The time is left out while the clock runs, unless it is `withTime`.
Address addressOf(const player::Visit& visit, bool withTime);

}  // namespace app
