// A model: its meshes are among the hall's props, which the mesh pass draws and shadows. So it does little itself.
#include <algorithm>

#include "render/works/work.hpp"

namespace render {
namespace {

class Model : public Work {
public:
    using Work::Work;

    /// The same test as in shaders/engine/works/solid/solid.frag.
    Polish polish() const override {
        const auto isPolished = [](const scene::Mesh& mesh) {
            return mesh.material.roughness < (mesh.material.metalness > 0.3F ? 0.7F : 0.2F);
        };
        return exhibit().model && std::ranges::any_of(exhibit().model->meshes, isPolished) ? Polish::Polished
                                                                                           : Polish::Dull;
    }
};

const auto kRegistered = KindRegistration::of<Model>("model");

}  // namespace
}  // namespace render
