#include "render/canvas.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <chrono>

#include "base/image.hpp"
#include "gl/context.hpp"
#include "gl/state.hpp"

namespace render {
namespace {

constexpr glm::u8vec4 kBlack{0, 0, 0, 255};

/// A buffer is emptied when its size changes, so on a wall it does not follow the visitor's distance.
constexpr int kHungBufferRows = 360;
constexpr float kMostRows = 2400;

glm::ivec2 sizeWithRows(int rows, float aspect) {
    return {std::clamp(static_cast<int>(std::lround(static_cast<float>(rows) * aspect)), 1, base::kLargestImage), rows};
}

/// The clock starts on 1 January 2000, so that a picture depends on the time alone.
glm::vec4 dateAt(double time) {
    using namespace std::chrono;
    constexpr double kDay = 86400;
    const year_month_day date = sys_days(2000y / January / 1) + days(static_cast<int>(time / kDay));
    return {static_cast<int>(date.year()), static_cast<unsigned>(date.month()) - 1, static_cast<unsigned>(date.day()),
            std::fmod(time, kDay)};
}

}  // namespace

Canvas::Canvas(Work& work)
    : work_(work),
      passes_(work.exhibit().source.passes),
      clock_(work.exhibit().source.period),
      blank_({.pixels = &kBlack}) {
    const auto newBuffer = [] { return gl::Target({{gl::Format::Floats}}); };
    for (size_t i = 1; i < passes_.size(); ++i) buffers_.push_back({newBuffer(), newBuffer()});
}

/// On a wall, the next size of a ladder that covers its pixels. From afar it is larger, so that it does not shimmer.
glm::ivec2 Canvas::sizeFor(const Frame& frame) const {
    if (work_.solo()) return frame.size;
    const float aspect = work_.exhibit().source.aspect;
    if (std::ranges::count(passes_, 0, &glsl::CanvasPass::rows) > 1) return sizeWithRows(kHungBufferRows, aspect);

    const scene::Box& box = work_.exhibit().box;
    const float distance = std::max(box.distanceTo(frame.camera.eye), 0.1F);
    const float share = box.halfSize.y * box.scale / (distance * std::tan(glm::radians(frame.camera.fov) / 2));
    const float shown = static_cast<float>(frame.size.y) * std::min(share, frame.samples > 0 ? 3.F : 1.5F);
    const float wanted = frame.samples > 0 ? std::max(1.5F * shown, 360.F) : std::max(shown, std::sqrt(240 * shown));
    float rows = 90;
    while (rows < std::min(wanted, kMostRows)) rows *= 1.26F;
    return sizeWithRows(static_cast<int>(rows), aspect);
}

bool Canvas::update(const Frame& frame, const gl::Shapes& shapes, const Progress& progress) {
    const glm::ivec2 size = sizeFor(frame);
    bool changed = picture_.resize(size);
    Moment moment{work_.state().time, stepAt(work_.state().time)};
    Work::State state = work_.state();

    if (!buffers_.empty()) {
        if (resizeBuffers(size)) clock_ = CanvasClock(work_.exhibit().source.period);
        const auto [first, end] = frame.samples > 0 ? clock_.reach(frame.time) : clock_.chase(frame.time);
        for (int64_t step = first; step < end; ++step) {
            play(step, shapes);
            if (frame.samples == 0 || !progress || (step % 32 != 31 && step + 1 < end)) continue;
            gl::finish();
            progress(work_.exhibit().name, step + 1 - first, end - first);
        }
        moment = {static_cast<double>(end - 1) / kStepsPerSecond, end - 1};
        changed = changed || first < end;
    }
    if (!buffers_.empty() || !work_.animated()) state.time = 0;
    if (!changed && state == shown_) return false;
    shown_ = state;
    draw(passes_.back(), picture_, moment, shapes);
    if (!work_.solo()) picture_[0].buildMipmaps();
    return true;
}

bool Canvas::resizeBuffers(glm::ivec2 size) {
    const float aspect =
        work_.solo() ? static_cast<float>(size.x) / static_cast<float>(size.y) : work_.exhibit().source.aspect;
    bool resized = false;
    for (size_t i = 0; i < buffers_.size(); ++i) {
        for (gl::Target& target : buffers_[i]) {
            resized = target.resize(passes_[i].rows > 0 ? sizeWithRows(passes_[i].rows, aspect) : size) || resized;
        }
    }
    return resized;
}

void Canvas::play(int64_t step, const gl::Shapes& shapes) {
    if (step == 0) {
        for (const auto& pair : buffers_) pair[0].clear();
    }
    for (size_t i = 0; i < buffers_.size(); ++i) {
        for (int round = 0; round < passes_[i].rounds; ++round) {
            draw(passes_[i], buffers_[i][1], {static_cast<double>(step) / kStepsPerSecond, step}, shapes);
            std::swap(buffers_[i][0], buffers_[i][1]);
        }
    }
}

void Canvas::draw(const glsl::CanvasPass& pass, const gl::Target& into, Moment moment, const gl::Shapes& shapes) {
    const gl::Program& program = work_.use("screen.vert", "canvas.frag", {"ENTRY " + pass.function});
    for (size_t i = 0; i < pass.channels.size(); ++i) {
        const gl::Texture* texture = textureOf(pass.channels[i]);
        program.set(fmt::format("iChannel{}", i), texture != nullptr ? *texture : blank_)
            .set(fmt::format("iChannelResolution[{}]", i),
                 texture != nullptr ? glm::vec3(texture->size(), 1) : glm::vec3(0));
    }
    program.set("iResolution", glm::vec3(into.size(), 1))
        .set("iTime", static_cast<float>(moment.time))
        .set("uTime", static_cast<float>(moment.time))
        .set("iTimeDelta", static_cast<float>(1 / kStepsPerSecond))
        .set("iFrameRate", static_cast<float>(kStepsPerSecond))
        .set("iSampleRate", 44100.F)
        .set("iFrame", static_cast<int>(moment.step))
        .set("iDate", dateAt(moment.time));
    into.bind();
    gl::apply({});
    shapes.screen();
}

const gl::Texture* Canvas::textureOf(const glsl::Channel& channel) {
    if (!channel.buffer && channel.image.empty()) return nullptr;
    const std::pair key(channel.image, channel.flipped);
    if (!channel.buffer && !images_.contains(key)) {
        base::Image image = base::loadImage(channel.image);
        if (channel.flipped) image.flip();
        images_.try_emplace(
            key,
            gl::TextureOptions{.size = image.size, .sampling = {gl::Filter::Mipmap}, .pixels = image.pixels.data()});
    }
    const gl::Texture& texture = channel.buffer ? buffers_[*channel.buffer][0][0] : images_.at(key);
    const auto filter = static_cast<gl::Filter>(channel.filter);
    if (channel.buffer && filter == gl::Filter::Mipmap) texture.buildMipmaps();
    texture.sampleAs({filter, channel.repeats ? gl::Wrap::Repeat : gl::Wrap::Clamp});
    return &texture;
}

}  // namespace render
