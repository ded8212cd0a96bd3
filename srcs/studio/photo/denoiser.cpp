#include "studio/photo/denoiser.hpp"

#include "core/error.hpp"

#ifdef HAS_OPEN_IMAGE_DENOISE
#include <OpenImageDenoise/oidn.hpp>
#endif

namespace studio {

void requireDenoiser() {
    if (hasDenoiser()) return;
    throw core::Error(
        "--denoise needs Open Image Denoise, which this build did not find; `make denoiser` fetches it with Homebrew, "
        "micromamba or conda, and builds again");
}

#ifdef HAS_OPEN_IMAGE_DENOISE

bool hasDenoiser() { return true; }

void denoise(glm::ivec2 size, std::vector<glm::vec4>& light, std::vector<glm::vec4> albedo,
             std::vector<glm::vec4> normals) {
    oidn::DeviceRef device = oidn::newDevice(oidn::DeviceType::CPU);
    device.commit();
    oidn::FilterRef filter = device.newFilter("RT");
    for (const auto& [role, pixels] :
         {std::pair("color", &light), {"albedo", &albedo}, {"normal", &normals}, {"output", &light}})
        filter.setImage(role, pixels->data(), oidn::Format::Float3, size.x, size.y, 0, sizeof(glm::vec4));
    filter.set("hdr", true);
    filter.commit();
    filter.execute();
    if (const char* message = nullptr; device.getError(message) != oidn::Error::None)
        throw core::Error(std::string("Open Image Denoise has failed: ") + message);
}

#else

bool hasDenoiser() { return false; }

// NOLINTNEXTLINE(performance-unnecessary-value-param): the library needs guides that it may write to
void denoise(glm::ivec2, std::vector<glm::vec4>&, std::vector<glm::vec4>, std::vector<glm::vec4>) { requireDenoiser(); }

#endif

}  // namespace studio
