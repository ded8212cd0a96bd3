// A model as bytes, in which the child process that has read it hands it over. They are never stored.
#pragma once

#include "show/model.hpp"

namespace studio {

std::string bytesOf(show::Model model);
show::Model modelFrom(std::string_view bytes);

}  // namespace studio
