#include "render/canvas/canvas_passes.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "glsl/dialects/canvas_shader.hpp"
#include "render/canvas/canvas_pace.hpp"

namespace render {

constexpr const char* kVertex = "canvas/canvas.vert";

CanvasPasses::CanvasPasses(const Work& work) : work_(work) {
    for (size_t i = 0; i + 1 < passes().size(); ++i) {
        const gl::Target::Attachment buffer{passes()[i].bytes ? gl::Format::Rgba8 : gl::Format::Rgba32F};
        buffers_.push_back({gl::Target({buffer}), gl::Target({buffer})});
    }
}

const gl::Program& CanvasPasses::program(size_t pass) {
    if (const auto found = programs_.find(pass); found != programs_.end()) return found->second;
    const glsl::ShaderText text = canvasShader(passes()[pass], work_.loops());
    const std::filesystem::path& file = work_.exhibit().file;
    const gl::Program& program = programs_.try_emplace(pass, glsl::engineShader(kVertex), text, file).first->second;
    if (work_.exhibit().builtIn()) return program;
    if (glsl::ShaderText counted = canvasShader(passes()[pass], glsl::Loops::Reported); counted.loops.mayRunOn)
        watchers_.try_emplace(pass, kVertex, std::move(counted), file);
    return program;
}

bool CanvasPasses::readsAny(std::initializer_list<const char*> uniforms) const {
    return std::ranges::any_of(programs_, [&](const auto& entry) {
        return std::ranges::any_of(uniforms,
                                   [&](const char* name) { return entry.second.reads(glsl::driverName(name)); });
    });
}

bool CanvasPasses::animated() const {
    return listens() || std::ranges::any_of(programs_, [](const auto& entry) { return readsHostClock(entry.second); });
}

bool CanvasPasses::listens() const {
    return std::ranges::any_of(passes(), [](const auto& pass) { return pass.reads(glsl::Channel::Source::Sound); });
}

bool CanvasPasses::buffersFollowPicture() const { return std::ranges::count(passes(), 0, &glsl::CanvasPass::rows) > 1; }

bool CanvasPasses::resizeBuffers(glm::ivec2 picture, float aspect) {
    bool resized = false;
    for (size_t i = 0; i < buffers_.size(); ++i) {
        for (gl::Target& target : buffers_[i]) {
            resized = target.resize(passes()[i].rows > 0 ? sizeWithRows(passes()[i].rows, aspect) : picture) || resized;
        }
    }
    return resized;
}

void CanvasPasses::turnTo(double time, int64_t step, double earlier) {
    earlier_ = earlier;
    const scene::CanvasInput& now = work_.state().tuning.input;
    const scene::CanvasInput before = moment_.input;
    if (pressed_ || now != before) media().setKeys(now, before);
    moment_ = {time, step, now, now.clicks != before.clicks};
    pressed_ = moment_.clicked || now.toggles != before.toggles;
}

void CanvasPasses::playBuffers() {
    for (size_t i = 0; i < 2 * buffers_.size() && moment_.step == 0; ++i) buffers_[i / 2].at(i % 2).clear();
    for (size_t i = 0; i < buffers_.size(); ++i) {
        for (int round = 0; round < passes()[i].rounds; ++round) {
            if (passes()[i].bytes) buffers_[i][1].clear();  // GLSL Sandbox does, and it shows where code discards
            draw(i, buffers_[i][1], {});
            std::swap(buffers_[i][0], buffers_[i][1]);
        }
    }
}

void CanvasPasses::paint(const gl::Target& picture, std::optional<gl::Rect> region) {
    if (!region || region->low.y == 0) picture.clear({0, 0, 0, 1});
    draw(buffers_.size(), picture, region);
}

void CanvasPasses::draw(size_t pass, const gl::Target& into, std::optional<gl::Rect> region) {
    if (beforeDraw) beforeDraw(pass, into.size());
    const gl::Program& drawing = program(pass);
    const auto uniforms = [&](const gl::Program& inUse) { setUniforms(inUse, pass, into.size()); };
    if (const auto counter = watchers_.find(pass); counter != watchers_.end()) {
        const glm::ivec2 few = glm::min(into.size(), LoopCounter::kSize);
        counter->second.run(few, uniforms, glm::vec2(into.size()) / glm::vec2(few));
    }
    gl::draw({.target = into, .program = drawing, .state = {.scissor = region}, .costly = true}, uniforms);
}

void CanvasPasses::setUniforms(const gl::Program& program, size_t pass, glm::ivec2 size) {
    const glsl::CanvasPass& own = passes()[pass];
    offerHostUniforms(program, own, size, moment_);
    work_.offerParameters(program);  // second, since a parameter may have the name of a host's uniform
    for (int i = 0; i < glsl::kChannelCount; ++i) program.offer(glsl::driverName(own.samplerFor(i)), media().blank());
    std::map<std::string, glsl::Channel> channels = own.channels;
    if (input != nullptr) channels[own.samplerFor(0)] = {};
    for (const auto& [sampler, channel] : channels) {
        const gl::Texture& texture = input != nullptr && sampler == own.samplerFor(0) ? *input : textureOf(channel);
        program.offer(glsl::driverName(sampler), texture)
            .offer(glsl::driverName(sampler + "Resolution"), glm::vec2(texture.size()));
        if (!sampler.starts_with("iChannel")) continue;
        const auto element = [&](const char* array) {
            return fmt::format("{}[{}]", glsl::driverName(array), sampler.back());
        };
        const auto field = [&](const char* name) {
            return glsl::driverName(fmt::format("iCh{}", sampler.back())) + '.' + glsl::driverName(name);
        };
        const glm::vec3 extent(texture.size(), std::max(texture.depth(), 1));
        const auto time = static_cast<float>(channel.source == glsl::Channel::Source::Sound ? moment_.time : 0);
        program.offer(element("iChannelResolution"), extent).offer(element("iChannelTime"), time);
        program.offer(field("sampler"), texture)
            .offer(field("size"), extent)
            .offer(field("time"), time)
            .offer(field("loaded"), 1);
    }
}

const gl::Texture& CanvasPasses::textureOf(const glsl::Channel& channel) {
    using enum glsl::Channel::Source;
    const gl::Texture& texture = channel.source == Buffer  ? buffers_[channel.buffer][0][0]
                                 : channel.source == Sound ? work_.sound(earlier_)
                                                           : media().of(channel);
    const auto filter = static_cast<gl::Filter>(channel.filter);
    if (channel.file.empty() && filter == gl::Filter::Mipmap) texture.buildMipmaps();
    texture.sampleAs({filter, channel.repeats ? gl::Wrap::Repeat : gl::Wrap::Clamp});
    return texture;
}

}  // namespace render
