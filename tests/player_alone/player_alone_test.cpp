// Linked with core/, show/, gl/ and player/ alone: a show that is written out by hand is drawn and walked.
#include <gtest/gtest.h>

#include <fstream>
#include <regex>

#include "gl/context/context.hpp"
#include "gl/driver.hpp"
#include "player/frame/renderer.hpp"
#include "player/walk/visit.hpp"

namespace tests {
namespace {

/// Pastes the engine's files together, and leaves the rest of preprocessing to the driver.
class PastingProvider : public player::Provider {
public:
    show::Shader shader(const show::ShaderRequest& request) override {
        std::string header = "#version 330 core\n";
        for (const std::string& macro : request.defined) header += "#define " + macro + '\n';
        std::set<std::filesystem::path> inVertex;
        std::set<std::filesystem::path> inFragment;
        show::Shader shader{header + pasted(kEngine / request.vertex, inVertex), header, {}};
        if (request.exhibit != nullptr)
            shader.fragment +=
                pasted(kEngine / "works/exhibit.glsl", inFragment) + request.exhibit->source.hooks.code[0].text;
        shader.fragment += pasted(kEngine / request.fragment, inFragment);

        const std::string both = shader.vertex + shader.fragment;
        const std::regex uniform(R"(\bu[A-Z]\w*)");
        for (std::sregex_iterator name(both.begin(), both.end(), uniform), end; name != end; ++name)
            shader.uniforms[name->str()] = {name->str()};
        return shader;
    }

    core::Error explain(const show::ShaderRequest& request, const gl::CompileError& refusal) override {
        return {{request.fragment}, refusal.what()};
    }
    show::Media media(const show::Channel& /*channel*/) override { return {core::Image({1, 1})}; }
    std::unique_ptr<show::VideoFrames> video(const show::Channel& /*channel*/) override { return nullptr; }
    void typeset(core::Image& /*image*/, const std::vector<show::Paragraph>& /*paragraphs*/,
                 glm::ivec2 /*margin*/) override {}

private:
    static std::string pasted(const std::filesystem::path& file, std::set<std::filesystem::path>& seen) {
        if (!seen.insert(std::filesystem::canonical(file)).second) return "";
        std::ifstream lines(file);
        std::string text;
        for (std::string line; std::getline(lines, line);) {
            if (!line.starts_with("#include")) {
                text += line + '\n';
                continue;
            }
            const std::string name = line.substr(line.find('"') + 1, line.rfind('"') - line.find('"') - 1);
            text += pasted(exists(file.parent_path() / name) ? file.parent_path() / name : kEngine.parent_path() / name,
                           seen);
        }
        return text;
    }

    inline static const std::filesystem::path kEngine = "shaders/engine";
};

show::Show ballOfRadiusOneHalf() {
    show::Exhibit ball;
    ball.name = "ball";
    ball.source.hooks.code = {{"ball.glsl", "float sdf(vec3 p) { return length(p) - 0.5; }\n"}};
    ball.trusted = true;
    ball.tuning.light = {0, 0, 5};
    ball.viewpoint = {0, 0, 3};
    show::Show show;
    show.exhibits = {ball};
    show.hall.solids = {{ball.box, 0}};
    return show;
}

TEST(PlayerAlone, DrawsAndWalksAShow) {
    const gl::Context context;
    const PastingProvider provider;
    const show::Show show = ballOfRadiusOneHalf();
    player::Renderer renderer(show);
    renderer.prepare(0);
    ASSERT_EQ(renderer.work(0).error(), "");

    player::Frame first = player::Frame::of(show);
    first.size = {100, 100};
    first.camera.eye = show.exhibits[0].viewpoint;
    first.samples = 1;
    player::Visit visit(show, first, std::bind_front(&player::Renderer::sample, &renderer), 0);
    const auto expectOutline = [&] {
        const core::Image picture = renderer.draw(visit.shown()).readImage();
        const auto lit = std::ranges::count_if(picture.pixels, [](glm::u8vec4 pixel) { return pixel.r > 4; });
        const double radius = 50 * std::tan(std::asin(0.5 / visit.frame.camera.eye.z)) / visit.frame.camera.slope();
        EXPECT_NEAR(std::sqrt(static_cast<double>(lit) / glm::pi<double>()), radius, 0.7);
    };
    expectOutline();
    visit.move(0.5F, {{0, 0, 1}}, {}, 0);
    EXPECT_LT(visit.frame.camera.eye.z, 2.5);
    expectOutline();
    gl::checkErrors();
}

}  // namespace
}  // namespace tests
