#include "render/canvas/canvas_media.hpp"

#include "scene/assets/media.hpp"

namespace render {
namespace {

using Source = glsl::Channel::Source;

constexpr glm::u8vec4 kBlack{0, 0, 0, 255};

gl::Texture textureOf(const base::Image& image) {
    return gl::Texture({.size = image.size, .pixels = image.pixels.data()});
}

base::Image keysOf(const scene::CanvasInput& now, const scene::CanvasInput& before) {
    base::Image image({256, 3}, kBlack);
    const auto pressed = now.toggles ^ before.toggles;
    for (int key = 0; key < image.size.x; ++key) {
        image.at(key, 0).r = now.keys[key] || pressed[key] ? 255 : 0;
        image.at(key, 1).r = pressed[key] ? 255 : 0;
        image.at(key, 2).r = now.toggles[key] ? 255 : 0;
    }
    return image;
}

}  // namespace

CanvasMedia::CanvasMedia() : blank_({.pixels = &kBlack}), keyboard_(textureOf(keysOf({}, {}))) {}

const gl::Texture& CanvasMedia::of(const glsl::Channel& channel) {
    if (channel.source == Source::Keyboard) return keyboard_;
    const Key key(channel.file, channel.source, channel.flipped, channel.srgb, channel.redOnly);
    if (!files_.contains(key)) {
        const scene::Media media = scene::loadMedia(channel);
        gl::TextureOptions options{.format = channel.srgb ? gl::Format::Srgba8 : gl::Format::Rgba8,
                                   .sampling = {gl::Filter::Mipmap},
                                   .cube = channel.source == Source::Cubemap,
                                   .depth = channel.source == Source::Volume ? media.count : 0};
        if (std::holds_alternative<base::FloatImage>(media.layers)) options.format = gl::Format::Rgba32F;
        const auto fill = [&](const auto& layers) {
            options.size = {layers.size.x, layers.size.y / media.count};
            options.pixels = layers.pixels.data();
        };
        std::visit(fill, media.layers);
        files_.try_emplace(key, options);
    }
    return files_.at(key);
}

void CanvasMedia::setKeys(const scene::CanvasInput& now, const scene::CanvasInput& before) {
    keyboard_.fill(keysOf(now, before).pixels.data());
}

}  // namespace render
