// A model as bytes, in which the child process that has read it hands it over. They are never stored.
#pragma once

#include "scene/assets/model.hpp"

namespace scene {

std::string bytesOf(Model model);
Model modelFrom(std::string_view bytes);

}  // namespace scene
