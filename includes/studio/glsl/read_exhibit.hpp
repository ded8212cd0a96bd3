// Reads an exhibit's file: recognises its dialect, and finds its kind, its pragmas and its parameters.
#pragma once

#include "show/exhibit_source.hpp"

namespace glsl {

/// `common` goes before a canvas's code, as Shadertoy's tab of that name does.
show::ExhibitSource parseExhibit(const show::SourceFile& file, const std::optional<show::SourceFile>& common = {});
/// A canvas that shows a picture or a video.
show::ExhibitSource readPicture(const std::filesystem::path& file);
show::ExhibitSource readExhibit(const std::filesystem::path& file, const std::filesystem::path& common = {});

}  // namespace glsl
