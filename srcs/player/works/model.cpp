// A model: its meshes are among the hall's props, which the mesh pass draws and shadows. So it does little itself.
#include "player/works/work.hpp"

namespace player {
namespace {

class Model : public Work {
public:
    using Work::Work;

    /// The thresholds are those of shaders/engine/works/solid/solid.frag.
    RoughnessClass roughnessClass() const override {
        RoughnessClass best = RoughnessClass::Dull;
        if (!exhibit().model) return best;
        for (const show::Mesh& mesh : exhibit().model->meshes) {
            if (mesh.material.roughness < 0.2F) return RoughnessClass::Polished;
            if ((mesh.material.roughness < 0.7F || mesh.material.roughnessMap) && mesh.material.metalness > 0.3F)
                best = RoughnessClass::Satin;
        }
        return best;
    }
};

const auto kModelKind = KindRegistration::of<Model>("model");

}  // namespace
}  // namespace player
