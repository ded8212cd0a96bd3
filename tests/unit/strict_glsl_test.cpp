// Mesa forgives what GLSL 330 forbids, so glslangValidator judges the text that drivers are given.
#include "base/files.hpp"
#include "glsl/assembly.hpp"
#include "scene/collection.hpp"
#include "support/support.hpp"

namespace tests {
namespace {

using glsl::Kind;

void expectValid(const glsl::ShaderText& shader, const std::string& name) {
    const Scratch scratch;
    const auto result = run({"glslangValidator", scratch.write(name, shader.text)});
    EXPECT_EQ(result.status, 0) << result.out;
}

const std::map<Kind, Words>& passesByKind() {
    static const std::map<Kind, Words> passes{{Kind::Solid, {"cones.frag", "solid.frag", "solid_shadow.frag"}},
                                              {Kind::Volume, {"volume.frag", "light_grid.frag", "medium_shadow.frag"}},
                                              {Kind::Glass, {"glass.frag", "light_grid.frag", "medium_shadow.frag"}},
                                              {Kind::Window, {"window.frag", "far_side.frag", "footing.frag"}},
                                              {Kind::Canvas, {"canvas.frag"}}};
    return passes;
}

TEST(StrictGlsl, EveryExhibitInEachOfItsPasses) {
    for (const scene::Exhibit& exhibit : scene::collect({base::dataFolder() / "shaders/exhibits"}).exhibits) {
        ASSERT_EQ(exhibit.error, "");
        for (const std::string& pass : passesByKind().at(exhibit.source.kind)) {
            for (const char* place : {"SOLO", "IN_THE_HALL"}) {
                expectValid(glsl::exhibitShader(exhibit.source, glsl::engineFile(pass), {place, "ENTRY mainImage"}),
                            exhibit.name + "." + pass);
            }
        }
    }
}

TEST(StrictGlsl, EveryOtherPass) {
    const Words switches{"HAS_uColourMap", "HAS_uNormalMap", "HAS_uLightMap", "HAS_uEmissionMap",
                         "GLOSSY",         "TWO_SIDED",      "BLOOM",         "GLARE"};
    for (const auto& entry : std::filesystem::directory_iterator(base::dataFolder() / "shaders/engine")) {
        const std::string name = entry.path().filename();
        const auto wrapsExhibits = [&](const auto& kind) { return std::ranges::count(kind.second, name) > 0; };
        if (name.ends_with(".glsl") || std::ranges::any_of(passesByKind(), wrapsExhibits)) continue;
        expectValid(glsl::engineShader(name), name);
        expectValid(glsl::engineShader(name, switches), name);
    }
}

}  // namespace
}  // namespace tests
