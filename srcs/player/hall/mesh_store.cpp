#include "player/hall/mesh_store.hpp"

#include <glm/gtc/color_space.hpp>

namespace player {

const gl::Texture& MeshStore::surfaceMap(const show::SharedImage& image) {
    return textureOf(image, {gl::Filter::NearestMipmap, gl::Wrap::Repeat});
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
    return textures_.try_emplace(image.get(), options).first->second;
}

}  // namespace player
