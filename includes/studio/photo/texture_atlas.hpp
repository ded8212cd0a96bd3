// Many textures in one, since a wave of rays may meet any of them in a single pass.
#pragma once

#include "gl/target.hpp"

namespace studio {

class TextureAtlas {
public:
    /// If the textures do not all fit, the largest are halved until they do.
    explicit TextureAtlas(const std::vector<const gl::Texture*>& sources);

    const gl::Texture& texture() const { return target_[0]; }
    /// The corner and the size of a source, in the atlas's coordinates. All zero for null.
    glm::vec4 placeOf(const gl::Texture* source) const;

private:
    /// Returns the height that the shelves take.
    int pack(const std::vector<const gl::Texture*>& tallestFirst, int longestSide);

    std::map<const gl::Texture*, gl::Rect> places_;
    gl::Target target_{{{gl::Format::Rgba8}}};
};

}  // namespace studio
