// The hall and its furniture.
#pragma once

#include "gl/geometry.hpp"
#include "render/shot.hpp"
#include "scene/hall.hpp"

namespace render {

class MeshPass {
public:
    MeshPass(const scene::Gallery& gallery, const scene::Hall& hall) : gallery_(gallery), hall_(hall) {}

    void draw(const Shot& shot);

private:
    void draw(const Shot& shot, const scene::Prop& prop, const scene::Mesh& mesh);
    /// Each combination of maps has a program of its own, since a CPU pays for a branch not taken.
    const gl::Program& use(const scene::Surface& surface);

    const scene::Gallery& gallery_;
    const scene::Hall& hall_;
    std::map<std::vector<std::string>, gl::Program> programs_;
    std::map<const scene::Mesh*, gl::Geometry> geometry_;
    std::map<const base::Image*, gl::Texture> textures_;
};

}  // namespace render
