#include "player/works/canvas/host_uniforms.hpp"

#include "player/frame/frame.hpp"
#include "player/works/canvas/canvas_clock.hpp"

namespace player {
namespace {

using show::driverName;
using show::Quantity;

/// The clock starts on 1 January 2000, so that a picture depends on the time alone.
glm::vec4 dateAt(double time) {
    using namespace std::chrono;
    constexpr double kDay = 86400;
    const year_month_day date = sys_days(2000y / January / 1) + days(static_cast<int>(time / kDay));
    return {static_cast<int>(date.year()), static_cast<unsigned>(date.month()) - 1, static_cast<unsigned>(date.day()),
            std::fmod(time, kDay)};
}

glm::vec4 shadertoyMouse(const Moment& moment, glm::vec2 size) {
    const show::CanvasInput& input = moment.input;
    if (input.clicks == 0) return glm::vec4(0);
    const glm::vec2 signs(input.held || moment.clicked ? 1 : -1, moment.clicked ? 1 : -1);
    return {glm::floor(input.dragged * size), signs * glm::floor(input.pressedAt * size)};
}

glm::dvec4 valueOf(Quantity quantity, glm::vec2 size, const Moment& moment) {
    const auto pointer = [&](float start) { return moment.input.pointer.value_or(glm::vec2(start)); };
    switch (quantity) {
        case Quantity::Time: return glm::dvec4(moment.time);
        case Quantity::TimeStep: return glm::dvec4(1 / kStepsPerSecond);
        case Quantity::FrameRate: return glm::dvec4(kStepsPerSecond);
        case Quantity::SampleRate: return glm::dvec4(show::kSampleRate);
        case Quantity::Frame: return glm::dvec4(static_cast<double>(moment.step));
        case Quantity::Date: return dateAt(moment.time);
        case Quantity::CalendarDate: return dateAt(moment.time) + glm::vec4(0, 1, 0, 0);
        case Quantity::Size: return {size, 1, 0};
        case Quantity::Aspect: return {size.x / size.y, 1, 0, 0};
        case Quantity::Drag: return shadertoyMouse(moment, size);
        case Quantity::Pointer: return {pointer(0.5F), 0, 0};
        case Quantity::PointerFromCorner: return {pointer(0), 0, 0};
        case Quantity::PointerInPixels: return {pointer(0) * size, 0, 0};
        case Quantity::Visitor: return {moment.visitor, 0};
        case Quantity::ChannelTimes:
        case Quantity::ChannelSizes: break;
    }
    return glm::dvec4(0);
}

/// Shadertoy's other uniforms for a channel: elements of two arrays, and fields of a struct.
struct ChannelNames {
    std::string sizes, times, fields;

    explicit ChannelNames(const std::string& sampler) {
        if (!sampler.starts_with("iChannel")) return;
        const std::string number = sampler.substr(std::size("iChannel") - 1);
        sizes = fmt::format("{}[{}]", driverName("iChannelResolution"), number);
        times = fmt::format("{}[{}]", driverName("iChannelTime"), number);
        fields = driverName("iCh" + number) + '.';
    }

    std::string field(const char* name) const { return fields + driverName(name); }
};

}  // namespace

void setHostUniforms(const gl::Program& program, const show::CanvasPass& pass, glm::vec2 size, const Moment& moment) {
    for (const auto& [type, own, quantity, supplied] : pass.hostUniforms) {
        const std::string name = driverName(own);
        if (quantity < show::Quantity::ChannelTimes && program.reads(name))
            program.setIfActive(name, type, valueOf(quantity, size, moment));
    }
}

void setChannel(const gl::Program& program, const std::string& sampler, const gl::Texture& texture, float time) {
    const glm::dvec4 extent(texture.size(), std::max(texture.depth(), 1), 0);
    program.setIfActive(driverName(sampler), texture);
    program.setIfActive(driverName(sampler + "Resolution"), "vec2", extent);
    const ChannelNames names(sampler);
    if (names.fields.empty()) return;
    program.setIfActive(names.field("sampler"), texture);
    program.setIfActive(names.field("loaded"), "int", glm::dvec4(1));
    for (const std::string& name : {names.sizes, names.field("size")}) program.setIfActive(name, "vec3", extent);
    for (const std::string& name : {names.times, names.field("time")})
        program.setIfActive(name, "float", glm::dvec4(time));
}

bool readsChannel(const gl::Program& program, const std::string& sampler) {
    if (program.reads(driverName(sampler)) || program.reads(driverName(sampler + "Resolution"))) return true;
    const ChannelNames names(sampler);
    const auto readsField = [&](const char* name) { return program.reads(names.field(name)); };
    return !names.fields.empty() && (program.reads(names.sizes) || program.reads(names.times) ||
                                     std::ranges::any_of(std::array{"sampler", "size", "time", "loaded"}, readsField));
}

bool readsAny(const gl::Program& program, const show::CanvasPass& pass, std::initializer_list<Quantity> quantities) {
    return std::ranges::any_of(pass.hostUniforms, [&](const show::HostUniform& uniform) {
        return std::ranges::count(quantities, uniform.quantity) > 0 && program.reads(driverName(uniform.name));
    });
}

bool readsClock(const gl::Program& program, const show::CanvasPass& pass) {
    using enum Quantity;
    return readsAny(program, pass, {Time, Frame, Date, CalendarDate, ChannelTimes}) ||
           std::ranges::any_of(pass.channels, [&](const auto& entry) {
               return entry.second.followsClock() && readsChannel(program, entry.first);
           });
}

}  // namespace player
