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
    /// What fills the frame of a hung work that is not ready: nothing, or its error.
    Panel inPlaceOf(const Work& work, const scene::Quad& opening);

    void forget(size_t exhibit);

private:
    struct Sign {
        std::string words;
        gl::Texture picture;
    };

    std::map<size_t, Sign> placards_;
    std::map<size_t, Sign> notices_;
    std::map<std::string, gl::Texture> inscriptions_;
};

}  // namespace render
