// A photograph's triangles in the world, as the tables that shaders/engine/photo/meshes.frag reads.
#pragma once

#include "player/frame/scene_contents.hpp"
#include "studio/photo/texture_atlas.hpp"

namespace studio {

class PhotoMeshes {
public:
    /// Three texels for each entry of a core::Bvh. A box has its low corner and where a miss goes on, and its high
    /// corner and -1. A triangle has a corner, an edge and its number, and an edge and its material's number plus 1,
    /// which is negative if it casts no shadow.
    struct TreeUniforms {
        gl::Sampler uBvh;
        int uEntriesInOrder, uOrderMask;
        GL_UNIFORMS(uBvh, uEntriesInOrder, uOrderMask)
    };
    /// Six texels for each triangle: its corners' normals with U, and their colours with V. Three more hold its second
    /// set of coordinates, if a map reads that. Each material has 15: colour and roughness; emission and metalness; its
    /// style, its opacity, its cutoff or -1 if it blends, and whether it hides its back faces; the places of its four
    /// maps; and their mappings.
    struct SurfaceUniforms {
        gl::Sampler uCorners, uSecondUvs, uMaterials, uAtlas;
        GL_UNIFORMS(uCorners, uSecondUvs, uMaterials, uAtlas)
    };

    explicit PhotoMeshes(const player::SceneContents& scene);

    TreeUniforms tree() const { return {tree_, entriesInOrder_, orders_ - 1}; }
    SurfaceUniforms surfaces() const { return {corners_, secondUvs_, materials_, atlas_.texture()}; }
    /// The macros that its materials call for.
    const std::vector<std::string>& defined() const { return defined_; }

private:
    struct Gathered;
    explicit PhotoMeshes(Gathered&& gathered);
    gl::Texture treeOver(const Gathered& gathered);
    gl::Texture materialsOf(const Gathered& gathered) const;

    std::vector<std::string> defined_;
    int orders_;
    int entriesInOrder_ = 0;
    TextureAtlas atlas_;
    gl::Texture tree_, corners_, secondUvs_, materials_;
};

}  // namespace studio
