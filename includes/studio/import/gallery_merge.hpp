// Joins the contents of several gallery files into one gallery.
#pragma once

#include "studio/import/gallery.hpp"

namespace studio {

/// The earlier gallery keeps its title, hall, entrance and rooms. The later one's rooms follow, with its works in them,
/// and so do its shots and requirements.
void merge(Gallery& gallery, Gallery later, const std::filesystem::path& laterFile);

/// Numbers the works that have an earlier one's name.
void makeNamesDistinct(std::vector<Exhibit>& exhibits);

}  // namespace studio
