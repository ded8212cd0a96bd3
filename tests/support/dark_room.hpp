// A room at night, where a test's works are the only light.
#pragma once

#include "support/rig.hpp"

namespace tests {

class DarkRoom : public GpuTest {
protected:
    DarkRoom() {
        scratch_.write("ember.glsl", R"(uniform vec3 glow = vec3(0, 0, 2);
            float sdf(vec3 p) { return length(p) - 0.5; }
            Material material(vec3 p) { return Material(vec3(0), 1.0, 0.0, glow); })");
    }

    /// A work without a spotlight, in a box of 2 m that stands on the floor, and so has no plinth.
    static std::string unlit(const std::string& source, float x, float z) {
        return fmt::format("{{source = '{}', size = 2, position = [{}, 1, {}], light_strength = 0}},", source, x, z);
    }

    Words room(const std::string& exhibits, const std::string& eye, const std::string& target,
               const std::string& more = "") const {
        return {scratch_.write("gallery.toml", "room = [{daylight = 0}]\nexhibit = [" + exhibits + "]\n" + more),
                "--size",
                "320x240",
                "--eye",
                eye,
                "--target",
                target};
    }

    static glm::vec3 shownAt(const core::Image& picture, glm::ivec2 pixel) { return picture.at(pixel.x, pixel.y); }
};

}  // namespace tests
