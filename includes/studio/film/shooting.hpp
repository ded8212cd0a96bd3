// Draws a film's frames, and writes them to its files or to stdout.
#pragma once

#include "studio/film/film.hpp"
#include "studio/trial/admission.hpp"

namespace studio {

/// The progress of the frames, and of the steps within the first frame.
struct FilmProgress {
    core::Progress frames;
    core::Progress withinFirst;
};

/// Returns whether a work has failed. What is drawn from then on is marked, so that --resume draws it again.
bool shoot(const Film& film, player::Renderer& renderer, WorkingSet& works, const FilmProgress& progress);

}  // namespace studio
