#include "player/hall/mesh_store.hpp"

#include <glm/gtc/color_space.hpp>

namespace player {

std::array<const gl::Texture*, show::Material::kMaps> MeshStore::mapsOf(const show::Material& material) {
    constexpr std::array kWraps{gl::Wrap::Repeat, gl::Wrap::Clamp, gl::Wrap::Mirror};
    std::array<const gl::Texture*, show::Material::kMaps> textures{};
    for (size_t i = 0; const show::SharedImage& image : material.maps()) {
        const show::Mapping& mapping = material.mappings.at(i);
        const auto wrapAlong = [&](size_t axis) { return kWraps.at(static_cast<size_t>(mapping.wrap.at(axis))); };
        textures.at(i++) = &textureOf(
            image, {mapping.nearest ? gl::Filter::Nearest : gl::Filter::NearestMipmap, wrapAlong(0), wrapAlong(1)});
    }
    return textures;
}

const gl::Texture& MeshStore::lightMap(const show::SharedImage& image) {
    return textureOf(image, {gl::Filter::Linear});
}

glm::vec3 MeshStore::meanOf(const show::SharedImage& image) {
    const auto [mean, isNew] = means_.try_emplace(image.get(), 1);
    if (isNew && image) {
        glm::dvec3 sum(0);
        for (const glm::u8vec4 pixel : image->pixels) sum += glm::dvec3(pixel);
        mean->second = glm::convertSRGBToLinear(sum / (255.0 * static_cast<double>(image->pixels.size())));
    }
    return mean->second;
}

const gl::Texture& MeshStore::textureOf(const show::SharedImage& image, gl::Sampling sampling) {
    gl::TextureOptions options;
    if (image) options = {.size = image->size, .sampling = sampling, .pixels = image->pixels.data()};
    return textures_.try_emplace({image.get(), sampling}, options).first->second;
}

}  // namespace player
