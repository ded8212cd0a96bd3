// A uniform block must match its shader.
#include "support/rig.hpp"

namespace tests {
namespace {

struct Right {
    gl::Sampler uScene;
    float uShare;
    GL_UNIFORMS(uScene, uShare)
};

struct Misspelt {
    gl::Sampler uScene;
    float uShair;
    GL_UNIFORMS(uScene, uShair)
};

struct Incomplete {
    gl::Sampler uScene;
    GL_UNIFORMS(uScene)
};

using Uniforms = GpuTest;

TEST_F(Uniforms, ABlockSetsThemAndAWrongOrMissingNameIsRefused) {
    constexpr glm::u8vec4 kOrange{255, 102, 0, 255};
    const gl::Texture texture({.pixels = &kOrange});
    gl::Target target({{gl::Format::Rgba32F}});
    target.resize({1, 1});
    const gl::Draw draw{target, player::engineProgram("common/screen.vert", "post/accumulate.frag")};

    using testing::HasSubstr;
    using testing::ThrowsMessage;
    EXPECT_THAT([&] { gl::draw(draw, Incomplete{texture}); }, ThrowsMessage<std::logic_error>(HasSubstr("uShare")));
    EXPECT_THAT([&] { gl::draw(draw, Misspelt{texture, 1}); }, ThrowsMessage<std::logic_error>(HasSubstr("uShair")));
    gl::draw(draw, Right{texture, 0.5F});
    EXPECT_TRUE(near(target.readFloats()[0], {0.5F, 0.2F, 0}, 1e-4F));
}

}  // namespace
}  // namespace tests
