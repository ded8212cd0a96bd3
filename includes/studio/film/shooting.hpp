// Draws a film's frames, and writes them to its files or to stdout.
#pragma once

#include "player/frame/renderer.hpp"
#include "studio/film/film.hpp"

namespace studio {

/// `failed` says that a work has failed already. What is drawn once one has is marked, so that --resume draws it again.
/// Returns whether one has. The two reporters are for the frames, and for the steps within the first frame.
bool shoot(const Film& film, player::Renderer& renderer, bool failed, const core::Progress& progress,
           const core::Progress& withinFirst);

}  // namespace studio
