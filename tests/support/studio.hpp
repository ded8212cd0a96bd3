// Tests with OpenGL: a gallery set up from command-line words, and GLSL expressions worked out by the driver.
#pragma once

#include "app/loading/loaded_scene.hpp"
#include "gl/context.hpp"
#include "render/renderer.hpp"
#include "support/support.hpp"

namespace tests {

/// Gives each test a context, and fails it on any OpenGL error.
class GpuTest : public testing::Test {
protected:
    void TearDown() override {
        EXPECT_EQ(errorOf([] { gl::checkErrors(); }), "");
    }

    /// The value of a vec4 `expression` that follows `code`, which may include the library and the exhibits.
    static glm::vec4 evaluate(const std::string& code, const std::string& expression);

    gl::Context context_;
    Scratch scratch_;
};

/// What `shaderpixel bench ARGUMENTS` would draw, with every work ready. It is 160x90 unless they say otherwise.
struct Studio {
    app::LoadedScene loaded;
    render::Frame& frame = loaded.frame;
    render::Renderer renderer{loaded.gallery, loaded.hall};

    explicit Studio(const Words& arguments);

    void look(glm::dvec3 eye, glm::dvec3 target);
    base::Image still(int samples = 1);
    /// The last of so many frames of a moving picture.
    base::Image moving(int frames = 1);

    /// It has the work measure its field round each point, and waits. A frame does that only round the eye.
    scene::Probe patientProbe();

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
