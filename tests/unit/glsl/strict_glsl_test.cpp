// Mesa forgives what GLSL 330 forbids, so glslangValidator judges the text that drivers are given.
#include "base/files.hpp"
#include "scene/files/collection.hpp"
#include "support/strict.hpp"

namespace tests {
namespace {

using glsl::Kind;

const std::map<Kind, Words>& passesByKind() {
    static const std::map<Kind, Words> passes{
        {Kind::Solid, {"cones.frag", "solid.frag", "solid_shadow.frag", "clearance.frag"}},
        {Kind::Volume, {"volume.frag", "light_grid.frag", "medium_shadow.frag"}},
        {Kind::Glass, {"glass.frag", "light_grid.frag", "medium_shadow.frag"}},
        {Kind::Window, {"window.frag", "far_side.frag", "footing.frag"}},
        {Kind::Canvas, {"canvas.frag", "loop_trial.frag"}}};
    return passes;
}

TEST(StrictGlsl, EveryExhibitInEachOfItsPasses) {
    for (const scene::Exhibit& exhibit : scene::collect({base::dataFolder() / "shaders/exhibits"}).exhibits) {
        ASSERT_EQ(exhibit.error, "");
        if (exhibit.source.kind == Kind::Canvas) {
            expectValid(exhibit.source);
            continue;
        }
        for (const std::string& pass : passesByKind().at(exhibit.source.kind)) {
            const glsl::SourceFile file = glsl::engineFile(pass);
            expectValid(glsl::exhibitShader(exhibit.source, file, {"SOLO"}), exhibit.name + "." + pass);
            expectValid(glsl::exhibitShader(exhibit.source, file, {}, glsl::Loops::Bounded), exhibit.name + "." + pass);
        }
        expectValid(glsl::exhibitShader(exhibit.source, glsl::engineFile("loop_trial.frag"), {}, glsl::Loops::Reported),
                    exhibit.name + ".frag");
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
