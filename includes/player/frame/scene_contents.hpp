// The rooms round a camera, with their works, meshes and flat pictures: what a photograph is taken of.
#pragma once

#include "player/hall/mesh_store.hpp"
#include "player/hall/signage.hpp"
#include "player/lighting/emissive_light.hpp"
#include "player/works/marched_work.hpp"

namespace player {

struct SceneContents {
    const show::Show& show;
    Frame frame;
    MeshStore& store;
    std::pair<int, int> rooms;           ///< the first and the last
    std::vector<MarchedWork*> works{};   ///< those that are ready, the opaque ones first
    std::vector<const Work*> spotlit{};  ///< those that have a spotlight, the models among them
    std::vector<show::Prop> props{};
    std::vector<Signage::Sign> signs{};    ///< with the canvases among them
    std::optional<EmissiveLight> flame{};  ///< the nearest that has a gobo
};

}  // namespace player
