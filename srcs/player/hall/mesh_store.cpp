#include "player/hall/mesh_store.hpp"

#include <glm/gtc/color_space.hpp>

namespace player {
namespace {

glm::vec3 meanLightOf(const core::Image& image) {
    glm::u64vec3 sum(0);
    for (const glm::u8vec4 pixel : image.pixels) sum += glm::u64vec3(pixel);
    return glm::convertSRGBToLinear(glm::dvec3(sum) / (255.0 * static_cast<double>(image.pixels.size())));
}

}  // namespace

const gl::Texture& MeshStore::mapOf(const show::Material& material, show::Material::Map which) {
    constexpr std::array kWraps{gl::Wrap::Repeat, gl::Wrap::Clamp, gl::Wrap::Mirror};
    const show::Mapping& mapping = material.mappings.at(which);
    const auto wrapAlong = [&](size_t axis) { return kWraps.at(static_cast<size_t>(mapping.wrap.at(axis))); };
    return textureOf(material.maps().at(which),
                     {mapping.nearest ? gl::Filter::Nearest : gl::Filter::NearestMipmap, wrapAlong(0), wrapAlong(1)});
}

const gl::Texture& MeshStore::lightMap(const show::SharedImage& image) {
    return textureOf(image, {gl::Filter::Linear});
}

glm::vec3 MeshStore::meanColourOf(const show::Material& material) {
    mapOf(material, show::Material::kColour);
    return material.colourMap ? means_.at(material.colourMap.get()) : glm::vec3(1);
}

const gl::Texture& MeshStore::textureOf(const show::SharedImage& source, gl::Sampling sampling) {
    const std::pair key(source.get(), sampling);
    if (const auto found = textures_.find(key); found != textures_.end()) return found->second;
    if (!source) return textures_.try_emplace(key, gl::TextureOptions()).first->second;
    const core::Image image = (*source)();
    means_[source.get()] = meanLightOf(image);
    const gl::TextureOptions options{.size = image.size, .sampling = sampling, .pixels = image.pixels.data()};
    return textures_.try_emplace(key, options).first->second;
}

}  // namespace player
