// A model: its meshes are among the hall's props, which the mesh pass draws and shadows. So it does little itself.
#include "render/works/work.hpp"

namespace render {
namespace {

class Model : public Work {
public:
    using Work::Work;

    /// The same test as in shaders/engine/works/solid/solid.frag.
    Polish polish() const override {
        Polish best = Polish::Dull;
        if (!exhibit().model) return best;
        for (const scene::Mesh& mesh : exhibit().model->meshes) {
            if (mesh.material.roughness < 0.2F) return Polish::Polished;
            if (mesh.material.roughness < 0.7F && mesh.material.metalness > 0.3F) best = Polish::Satin;
        }
        return best;
    }
};

const auto kRegistered = KindRegistration::of<Model>("model");

}  // namespace
}  // namespace render
