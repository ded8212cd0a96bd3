// A model: its meshes are among the hall's props, which the mesh pass draws and shadows. So it does nothing itself.
#include "render/works/work.hpp"

namespace render {
namespace {

const auto kRegistered = KindRegistration::of<Work>("model");

}  // namespace
}  // namespace render
