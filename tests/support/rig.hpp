// Tests with OpenGL: a gallery set up from command-line words, and GLSL expressions worked out by the driver.
#pragma once

#include "gl/context/context.hpp"
#include "gl/driver.hpp"
#include "player/frame/renderer.hpp"
#include "studio/import/loaded_show.hpp"
#include "studio/photo/still.hpp"
#include "support/strict.hpp"
#include "support/support.hpp"

namespace tests {

/// Gives each test a context, and fails it on any OpenGL error, on any shader of ours that is not strict
/// GLSL, and on any draw that reads a uniform of the engine's which nothing has set.
class GpuTest : public testing::Test {
protected:
    GpuTest();
    void TearDown() override {
        provider_.validate();
        EXPECT_EQ(errorOf([] { gl::checkErrors(); }), "");
    }

    /// Compiles an exhibit's code before a pass that is given as text.
    static gl::Program programOf(const show::ExhibitSource& source, const std::string& pass);
    /// The value of a vec4 `expression` that follows `code`, which may include the library and the exhibits.
    static glm::vec4 evaluate(const std::string& code, const std::string& expression);

    gl::Context context_;
    ValidatingProvider provider_;
    Scratch scratch_;
};

/// What `shaderpixel bench ARGUMENTS` would draw, with every work ready. It is 160x90 unless they say otherwise.
struct Rig {
    studio::LoadedShow loaded;
    player::Frame& frame = loaded.frame;
    player::Renderer renderer{loaded.show};

    std::optional<studio::Photo> photo;  ///< makes `still` a photograph

    explicit Rig(const Words& arguments);

    void look(glm::dvec3 eye, glm::dvec3 target);
    core::Image still(int samples = 1);
    /// The last of so many frames of a moving picture.
    core::Image moving(int frames = 1);

    /// It has the work measure its field round each point, and waits. A frame does that only round the eye.
    player::SdfQuery patientSdfQuery();

    /// Of one ray through the middle of each pixel, before the tone map. Rows count from the top.
    struct Exposure {
        glm::ivec2 size;
        std::vector<glm::vec4> light;
        std::vector<float> metresDeep;

        size_t indexOf(glm::ivec2 pixel) const { return static_cast<size_t>(size.y - 1 - pixel.y) * size.x + pixel.x; }
        glm::vec3 lightAt(glm::ivec2 pixel) const { return light.at(indexOf(pixel)); }
        float depthAt(glm::ivec2 pixel) const { return metresDeep.at(indexOf(pixel)); }
    };
    Exposure expose();

    glm::vec3 rayThrough(glm::ivec2 pixel) const;
    glm::ivec2 pixelOf(glm::vec3 point) const;
};

}  // namespace tests
