#include "support/rig.hpp"

#include "app/desktop/commands/shared_options.hpp"
#include "gl/caps.hpp"
#include "player/works/abilities.hpp"
#include "studio/glsl/finished_shader.hpp"
#include "studio/photo/still_renderer.hpp"

namespace tests {
namespace {

struct ClockUniforms {
    float uTime;
    gl::Sampler uSound;
    GL_UNIFORMS(uTime, uSound)
};

studio::ShowOptions optionsFrom(Words words) {
    words.insert(words.begin(), {"shaderpixel", "--size", "160x90"});
    studio::ShowOptions parsed;
    const auto declare = [&](app::Command& command) {
        command.runs<int>([](int status) { return status; });
        app::declareView(command, parsed);
    };
    app::runCommandLine(words, {{"", "", declare}});
    return parsed;
}

}  // namespace

GpuTest::GpuTest() {
    gl::inspectDraw = [](const gl::Draw& draw) {
        if (!draw.program.unset().empty())
            throw std::logic_error("nothing has set the uniform " + *draw.program.unset().begin());
    };
}

gl::Program GpuTest::programOf(const show::ExhibitSource& source, const std::string& pass) {
    return gl::Program(glsl::finishedShader(
        {glsl::engineShader("common/screen.vert"), glsl::exhibitShader(source, {"probe.frag", pass}), {}},
        gl::caps().software));
}

glm::vec4 GpuTest::evaluate(const std::string& code, const std::string& expression) {
    show::ExhibitSource source;
    source.hooks.code = {{"probe.glsl", code + "\nvec4 answer() { return " + expression + "; }"}};
    const gl::Program program =
        programOf(source, "vec4 answer(); out vec4 fragment; void main() { fragment = answer(); }");
    constexpr glm::u8vec4 kBlack{0, 0, 0, 255};
    const gl::Texture silence({.pixels = &kBlack});
    gl::Target target({{gl::Format::Rgba32F}});
    target.resize({1, 1});
    gl::draw({target, program}, ClockUniforms{0, silence});
    return target.readFloats()[0];
}

Rig::Rig(const Words& arguments) : loaded(optionsFrom(arguments)) {
    for (size_t i = 0; i < renderer.works().size(); ++i) {
        renderer.prepare(i);
        EXPECT_EQ(renderer.work(i).error(), "");
    }
}

void Rig::look(glm::dvec3 eye, glm::dvec3 target) {
    frame.camera.eye = eye;
    frame.camera.lookAt(target);
}

core::Image Rig::still(int samples) {
    frame.samples = samples;
    return studio::StillRenderer(renderer).draw({frame, photo}).readImage();
}

core::Image Rig::moving(int frames) {
    frame.samples = 0;
    for (int i = 1; i < frames; ++i) renderer.draw(frame);
    return renderer.draw(frame).readImage();
}

player::SdfQuery Rig::patientSdfQuery() {
    return [this](size_t exhibit, glm::dvec3 point) {
        player::Frame there = frame;
        there.samples = 0;
        there.camera.eye = point;
        renderer.work(exhibit).follow(there);
        for (int round = 0; round < 2; ++round) {
            if (auto* field = renderer.work(exhibit).as<player::FieldWork>()) field->requestSdfSamples(there, false);
            gl::finish();
        }
        return renderer.sample(exhibit, point);
    };
}

Rig::Exposure Rig::expose() {
    still();
    Exposure exposure{frame.size, renderer.lastSample().readFloats(), renderer.lastSample().readDepths()};
    for (float& depth : exposure.metresDeep) depth = frame.camera.near / (1 - depth);
    return exposure;
}

glm::vec3 Rig::rayThrough(glm::ivec2 pixel) const {
    const glm::vec2 size = frame.size;
    const glm::vec2 slope =
        (2.F * glm::vec2(pixel) + 1.F - size) / size.y * std::tan(glm::radians(frame.camera.fov) / 2);
    return glm::normalize(glm::mat3(frame.camera.worldFromView()) * glm::vec3(slope.x, -slope.y, -1));
}

glm::ivec2 Rig::pixelOf(glm::vec3 point) const {
    const glm::vec4 clip =
        frame.camera.clipFromView(frame.aspect()) * glm::inverse(frame.camera.worldFromView()) * glm::vec4(point, 1);
    return (glm::vec2(clip.x, -clip.y) / clip.w + 1.F) / 2.F * glm::vec2(frame.size);
}

}  // namespace tests
