// All that decides a film's frames, as text. Files stand in it by their names and checksums, so it is the same for a
// moved folder and on another machine.
#pragma once

#include "studio/film/film_options.hpp"
#include "studio/import/loaded_show.hpp"

namespace studio {

/// It leaves out which frames are asked for.
std::string describeFilm(const FilmOptions& film, const ViewOptions& view, const LoadedShow& loaded);

}  // namespace studio
