#include "player/works/canvas/canvas_passes.hpp"

#include "player/works/canvas/canvas_pace.hpp"
#include "show/formula.hpp"

namespace player {
namespace {

using PassOutput = show::CanvasPass::Output;

}  // namespace

CanvasPasses::CanvasPasses(const Work& work) : work_(work) {
    for (size_t i = 0; i + 1 < passes().size(); ++i) buffers_.emplace_back(passes()[i]);
}

const gl::Program& CanvasPasses::program(size_t pass) {
    if (const auto found = programs_.find(pass); found != programs_.end()) return found->second;
    const show::CanvasPass& own = passes()[pass];
    const gl::Program& program = programs_.emplace(pass, compile(work_.requestFor(own, work_.loops()))).first->second;
    if (work_.exhibit().trusted) return program;
    if (auto watcher = LoopCounter::ifMayRunOn(work_.requestFor(own, show::Loops::Reported)))
        watchers_.emplace(pass, std::move(*watcher));
    return program;
}

bool CanvasPasses::readsAny(std::initializer_list<show::Quantity> quantities) const {
    return std::ranges::any_of(programs_, [&](const auto& entry) {
        return player::readsAny(entry.second, passes()[entry.first], quantities);
    });
}

bool CanvasPasses::animated() const {
    return listens() || std::ranges::any_of(programs_, [&](const auto& entry) {
               return readsClock(entry.second, passes()[entry.first]);
           });
}

bool CanvasPasses::listens() const {
    return std::ranges::any_of(passes(), [](const show::CanvasPass& pass) {
        return std::ranges::any_of(pass.channels, [](const auto& entry) { return entry.second.isHeard(); });
    });
}

bool CanvasPasses::hasHistory() const { return work_.exhibit().source.hasHistory(); }

bool CanvasPasses::buffersFollowPicture() const {
    return hasHistory() && std::ranges::count(passes(), 0, &show::CanvasPass::rows) > 1;
}

glm::ivec2 CanvasPasses::sizeOf(const show::CanvasPass& buffer, glm::ivec2 picture, float aspect) const {
    if (buffer.output == PassOutput::Cubemap) return glm::ivec2(cubemapSide);
    glm::ivec2 size = buffer.rows > 0 ? sizeWithRows(buffer.rows, aspect) : picture;
    for (const int axis : {0, 1}) {
        if (buffer.sizeFormulas.at(axis).empty()) continue;
        std::map<std::string, double> variables{{"WIDTH", picture.x}, {"HEIGHT", picture.y}};
        for (const auto& [name, value] : work_.state().tuning.values) variables.emplace(name, value.x);
        const double pixels = show::evaluateFormula(buffer.sizeFormulas.at(axis), variables, {work_.exhibit().file});
        size[axis] = static_cast<int>(std::fmin(std::fmax(pixels, 1), std::max(picture[axis], 4096)));
    }
    return size;
}

bool CanvasPasses::resizeBuffers(glm::ivec2 picture, float aspect) {
    bool resized = false;
    for (size_t i = 0; i < buffers_.size(); ++i)
        resized = buffers_[i].resize(sizeOf(passes()[i], picture, aspect)) || resized;
    return resized;
}

void CanvasPasses::turnTo(double time, int64_t step, double earlier) {
    earlier_ = earlier;
    const show::CanvasInput& now = work_.state().tuning.input;
    const show::CanvasInput before = moment_.input;
    if (pressed_ || now != before) media().setKeys(now, before);
    moment_ = {time, step, now, now.clicks != before.clicks, work_.state().visitor};
    pressed_ = moment_.clicked || now.toggles != before.toggles;
}

/// A constant cubemap's six million pixels are worth drawing only once.
bool CanvasPasses::isConstantCubemap(size_t pass) {
    const show::CanvasPass& own = passes()[pass];
    if (own.output != PassOutput::Cubemap) return false;
    const auto changes = [](const auto& entry) { return entry.second.file.empty(); };
    return !readsClock(program(pass), own) && std::ranges::none_of(own.channels, changes) &&
           !player::readsAny(program(pass), own, {show::Quantity::Drag});
}

void CanvasPasses::playBuffers(const std::optional<std::set<size_t>>& only) {
    for (size_t i = 0; i < buffers_.size() && moment_.step == 0 && hasHistory(); ++i) {
        if (passes()[i].persistent || passes()[i].output != PassOutput::Cubemap) buffers_[i].clear();
    }
    for (size_t i = 0; i < buffers_.size(); ++i) {
        if ((only && !only->contains(i)) || (isConstantCubemap(i) && std::exchange(cubemapDrawn_, true))) continue;
        for (int round = 0; round < passes()[i].rounds; ++round) {
            buffers_[i].fill([&](const gl::Target& into, int face) {
                face_ = face;
                draw(i, into, {});
            });
        }
    }
}

void CanvasPasses::paint(const gl::Target& picture, std::optional<gl::Rect> region) {
    if (!region || region->low.y == 0) {
        picture.clear({0, 0, 0, 1});
        if (!hasHistory()) {
            resizeBuffers(picture.size(), work_.exhibit().source.aspect);
            playBuffers();
        }
    }
    draw(buffers_.size(), picture, region);
}

void CanvasPasses::draw(size_t pass, const gl::Target& into, std::optional<gl::Rect> region) {
    if (beforeDraw) beforeDraw(pass, into.size());
    const gl::Program& drawing = program(pass);
    const auto uniforms = [&](const gl::Program& inUse) { setUniforms(inUse, passes()[pass], into.size()); };
    if (const auto counter = watchers_.find(pass); counter != watchers_.end()) {
        const glm::ivec2 few = glm::min(into.size(), LoopCounter::kSize);
        work_.noteLoops(counter->second.run(few, uniforms, glm::vec2(into.size()) / glm::vec2(few)));
    }
    const gl::Shape shape = passes()[pass].vertexCode.empty() ? gl::kScreen : gl::kQuad;
    gl::draw({.target = into, .program = drawing, .state = {.scissor = region}, .shape = shape}, uniforms);
}

void CanvasPasses::setUniforms(const gl::Program& program, const show::CanvasPass& pass, glm::ivec2 size) {
    const glm::vec2 pixels = size;
    if (pass.vertexCode.empty()) program.set(gl::Uniforms{{"uSurfaceSize", glm::vec2(pixels.x / pixels.y, 1)}});
    if (pass.output == PassOutput::Cubemap) program.set(gl::Uniforms{{"uFace", face_}, {"uFaceSide", pixels.x}});
    setInputs(program, pass, size, moment_);
    work_.setParameters(program,
                        work_.state().tuning);  // second, since a parameter may have the name of a host's uniform
}

void CanvasPasses::setInputs(const gl::Program& program, const show::CanvasPass& pass, glm::ivec2 size,
                             const Moment& moment) {
    setHostUniforms(program, pass, size, moment);
    for (int i = 0; i < show::kChannelCount; ++i) {
        const std::string sampler = show::driverName(pass.samplers.at(i));
        if (program.reads(sampler)) program.setIfActive(sampler, media().blank());
    }
    if (input != nullptr) setChannel(program, pass.samplers.at(0), *input, 0);
    for (const auto& [sampler, channel] : pass.channels) {
        const bool replaced = input != nullptr && sampler == pass.samplers.at(0) && !channel.isBuffer();
        if (replaced || !readsChannel(program, sampler)) continue;
        setChannel(program, sampler, textureOf(channel, moment.time),
                   static_cast<float>(channel.followsClock() ? moment.time : 0));
    }
}

const gl::Texture& CanvasPasses::textureOf(const show::Channel& channel, double time) {
    const gl::Texture& texture =
        channel.isBuffer() ? buffers_[channel.buffer].finished() : media().of(channel, time, earlier_);
    const auto filter = static_cast<gl::Filter>(channel.filter);
    if (channel.file.empty() && filter == gl::Filter::Mipmap) texture.buildMipmaps();
    texture.sampleAs({filter, channel.repeats ? gl::Wrap::Repeat : gl::Wrap::Clamp});
    return texture;
}

}  // namespace player
