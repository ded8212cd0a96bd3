// The pictures of the placards and of the rooms' names, each set when it is first seen.
#pragma once

#include "render/panel_pass.hpp"
#include "render/work.hpp"

namespace render {

class Signage {
public:
    /// A failed work's placard gives its error.
    Panel of(const scene::Placard& placard, const Work& work);
    Panel of(const scene::Inscription& inscription);

private:
    std::map<std::pair<std::string, std::string>, gl::Texture> placards_;
    std::map<std::string, gl::Texture> inscriptions_;
};

}  // namespace render
