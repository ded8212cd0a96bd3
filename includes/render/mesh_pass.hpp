// The hall, its furniture and the models, with their contact shadows.
#pragma once

#include "gl/geometry.hpp"
#include "render/shot.hpp"
#include "scene/hall/hall.hpp"
#include "scene/hall/portal_culler.hpp"

namespace render {

class MeshPass {
public:
    MeshPass(const scene::Gallery& gallery, const scene::Hall& hall) : gallery_(gallery), hall_(hall) {}

    void draw(const Shot& shot, const scene::PortalCuller& culler, const gl::Shapes& shapes);
    /// Into the bound shadow map, within that part of the world.
    void castShadows(const Lens& lens, const scene::Aabb& frustum);
    /// Its copies of the models, when those have been replaced.
    void forget() {
        geometry_.clear();
        textures_.clear();
    }

private:
    void draw(const Shot& shot, const scene::Prop& prop, const scene::Mesh& mesh, const gl::Region& region);
    void drawShades(const Shot& shot, const scene::PortalCuller& culler, const gl::Shapes& shapes) const;
    /// Each combination of maps has a program of its own, since a CPU pays for a branch not taken.
    const gl::Program& use(const scene::Material& surface);
    const gl::Geometry& geometryOf(const scene::Mesh& mesh) { return geometry_.try_emplace(&mesh, mesh).first->second; }

    const scene::Gallery& gallery_;
    const scene::Hall& hall_;
    std::map<std::vector<std::string>, gl::Program> programs_;
    gl::Program shadowProgram_{"mesh.vert", "mesh_shadow.frag"};
    gl::Program shadeProgram_{"quad.vert", "contact.frag"};
    std::map<const scene::Mesh*, gl::Geometry> geometry_;
    std::map<const base::Image*, gl::Texture> textures_;
};

}  // namespace render
