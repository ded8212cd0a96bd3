#include "player/works/canvas/canvas_media.hpp"

#include "player/provider.hpp"
#include "player/works/canvas/canvas_clock.hpp"

namespace player {
namespace {

using Source = show::Channel::Source;

constexpr glm::u8vec4 kBlack{0, 0, 0, 255};

gl::Texture textureOf(const core::Image& image) {
    return gl::Texture({.size = image.size, .pixels = image.pixels.data()});
}

core::Image keysOf(const show::CanvasInput& now, const show::CanvasInput& before) {
    core::Image image({256, 3}, kBlack);
    const auto pressed = now.toggles ^ before.toggles;
    for (int key = 0; key < image.size.x; ++key) {
        image.at(key, 0).r = now.keys[key] || pressed[key] ? 255 : 0;
        image.at(key, 1).r = pressed[key] ? 255 : 0;
        image.at(key, 2).r = now.toggles[key] ? 255 : 0;
    }
    return image;
}

}  // namespace

CanvasMedia::CanvasMedia(const Work& work)
    : work_(work), blank_({.pixels = &kBlack}), keyboard_(textureOf(keysOf({}, {}))) {}

CanvasMedia::Key CanvasMedia::keyOf(const show::Channel& channel) {
    return {channel.file, channel.source, channel.flipped, channel.srgb, channel.redOnly, channel.width};
}

const gl::Texture& CanvasMedia::of(const show::Channel& channel, double time, double earlier) {
    if (channel.source == Source::Keyboard) return keyboard_;
    if (channel.source == Source::Sound) return work_.sound(earlier);
    if (channel.isHeard()) return rowOf(channel, stepAt(work_.trackTime() - earlier));
    return channel.source == Source::Video ? videoOf(channel, time) : fileOf(channel);
}

bool CanvasMedia::isBehind() const {
    return std::ranges::any_of(videos_, [](const auto& entry) { return entry.second->isBehind(); });
}

const gl::Texture& CanvasMedia::videoOf(const show::Channel& channel, double time) {
    const Key key = keyOf(channel);
    if (!videos_.contains(key)) videos_.emplace(key, Provider::current().video(channel));
    show::VideoFrames& video = *videos_.at(key);
    const gl::TextureOptions options{.size = video.picture().size,
                                     .format = channel.srgb ? gl::Format::Srgba8 : gl::Format::Rgba8};
    const auto [entry, isNew] = textures_.try_emplace(key, options);
    if (!video.turnTo(time, work_.isExact()) && !isNew) return entry->second;
    core::Image picture = video.picture();
    if (channel.flipped) picture.flip();
    entry->second.fill(picture.pixels.data());
    if (channel.filter == show::Channel::Filter::Mipmap) entry->second.buildMipmaps();
    return entry->second;
}

/// A narrower row has the mean of the values that each of its texels covers.
const gl::Texture& CanvasMedia::rowOf(const show::Channel& channel, int64_t step) {
    if (!analyser_ || &analyser_->track() != &work_.track()) {
        analyser_.emplace(work_.track());
        stepsOfRows_.clear();
    }
    const Key key = keyOf(channel);
    if (std::exchange(stepsOfRows_.try_emplace(key, -1).first->second, step) == step && textures_.contains(key))
        return textures_.at(key);
    const std::vector<float> row = channel.source == Source::Spectrum           ? analyser_->spectrum(step)
                                   : channel.source == Source::SmoothedSpectrum ? analyser_->smoothed(step)
                                   : channel.source == Source::Waveform         ? analyser_->waveform(step)
                                                                                : analyser_->integrated(step);
    std::vector<glm::vec4> texels;
    for (int i = 0; i < channel.width; ++i) {
        const auto first = row.begin() + i * std::ssize(row) / channel.width;
        const auto end = row.begin() + (i + 1) * std::ssize(row) / channel.width;
        const float mean = std::reduce(first, end) / static_cast<float>(end - first);
        texels.emplace_back(mean, glm::vec2(channel.redOnly ? 0 : mean), 1);
    }
    textures_.erase(key);
    const gl::TextureOptions options{
        .size = {channel.width, 1}, .format = gl::Format::Rgba32F, .line = channel.line, .pixels = texels.data()};
    return textures_.try_emplace(key, options).first->second;
}

const gl::Texture& CanvasMedia::fileOf(const show::Channel& channel) {
    const Key key = keyOf(channel);
    if (!textures_.contains(key)) {
        const show::Media media = Provider::current().media(channel);
        gl::TextureOptions options{.format = channel.srgb ? gl::Format::Srgba8 : gl::Format::Rgba8,
                                   .sampling = {gl::Filter::Mipmap},
                                   .cube = channel.source == Source::Cubemap,
                                   .depth = channel.source == Source::Volume ? media.count : 0};
        if (std::holds_alternative<core::FloatImage>(media.layers)) options.format = gl::Format::Rgba32F;
        const auto fill = [&](const auto& layers) {
            options.size = {layers.size.x, layers.size.y / media.count};
            options.pixels = layers.pixels.data();
        };
        std::visit(fill, media.layers);
        textures_.try_emplace(key, options);
    }
    return textures_.at(key);
}

void CanvasMedia::setKeys(const show::CanvasInput& now, const show::CanvasInput& before) {
    keyboard_.fill(keysOf(now, before).pixels.data());
}

}  // namespace player
