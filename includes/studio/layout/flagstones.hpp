// The colour map of a floor of limestone flags.
#pragma once

#include "show/model.hpp"

namespace studio {

/// It repeats, and is made only once.
show::SharedImage flagstones();

}  // namespace studio
