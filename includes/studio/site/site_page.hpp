// A site's index.html, with the catalogue that it shows where the player cannot run. Users' text is escaped.
#pragma once

#include "show/show.hpp"

namespace studio {

struct PageFacts {
    std::string url;   ///< at which the site will be, if that is known
    size_t bytes = 0;  ///< that the player downloads before it shows the hall
    bool hasFonts = false;
};

/// Fills in each {{name}} of the page's template.
std::string sitePage(std::string_view pattern, const show::Show& show, const PageFacts& facts);

}  // namespace studio
