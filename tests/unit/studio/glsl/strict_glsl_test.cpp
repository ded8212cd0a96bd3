// Mesa forgives what GLSL 330 forbids, so glslangValidator judges the text that drivers are given.
#include "studio/import/collection.hpp"
#include "support/strict.hpp"
#include "support/support.hpp"

namespace tests {
namespace {

namespace fs = std::filesystem;

/// The passes of shaders/engine/works that each kind's code goes into.
const std::map<std::string_view, Words>& passesByKind() {
    static const std::map<std::string_view, Words> passes{
        {"solid",
         {"solid/cones.frag", "solid/solid.frag", "solid/shadow.frag", "solid/distance_grid.frag",
          "solid/ray_steps.frag", "solid/slice.frag", "solid/points.frag", "photo/solid.frag",
          "photo/solid_shadow.frag"}},
        {"volume",
         {"media/volume.frag", "photo/medium.frag", "photo/medium_shadow.frag", "media/light_grid.frag",
          "media/shadow.frag"}},
        {"glass",
         {"media/glass.frag", "solid/points.frag", "media/photons.frag", "photo/medium.frag",
          "photo/medium_shadow.frag", "media/light_grid.frag", "media/shadow.frag"}},
        {"window", {"window/window.frag", "window/far_side.frag", "window/distance_grid.frag", "photo/window.frag"}}};
    return passes;
}

TEST(StrictGlsl, EveryExhibitInEachOfItsPasses) {
    const fs::path folder = studio::dataFolder() / "shaders";
    for (const studio::Exhibit& exhibit : studio::collect({folder / "exhibits", folder / "checks"}).exhibits) {
        ASSERT_EQ(exhibit.error, "");
        if (exhibit.kind().flat) {
            expectValid(exhibit.source);
            continue;
        }
        std::vector<glsl::ShaderText> shaders;
        const auto add = [&](const std::string& pass, const Words& defined, show::Loops loops) {
            shaders.push_back(glsl::exhibitShader(exhibit.source, glsl::engineFile("works/" + pass), defined, loops));
        };
        for (const std::string& pass : passesByKind().at(exhibit.kind().name)) {
            for (const show::Loops loops : {show::Loops::Free, show::Loops::Bounded}) add(pass, {}, loops);
            if (exhibit.perturbs() && pass.starts_with("solid/")) add(pass, {"PERTURBED"}, show::Loops::Free);
        }
        add("loop_trial.frag", {}, show::Loops::Reported);
        expectValid(shaders, exhibit.name + ".frag");
    }
}

TEST(StrictGlsl, EveryOtherPass) {
    const Words switches{"HAS_uColourMap", "HAS_uNormalMap", "HAS_uLightMap", "HAS_uEmissionMap", "GLOSSY",
                         "TWO_SIDED",      "SPOTLIT",        "WEIGHS",        "DISPLAY_COLOURS",  "CONTACT_SHADOWS",
                         "VIEW_MODES",     "CACHED",         "CONE_DEPTH",    "OCCLUDERS",        "TRANSPARENT",
                         "RADIANCE",       "SIXTEEN_BITS",   "SHADOWS",       "PROBED",           "EMISSIVE_LIGHTS",
                         "GOURAUD",        "UNWRAPPED"};
    const fs::path engine = studio::dataFolder() / "shaders/engine";
    int checked = 0;
    for (const auto& entry : fs::recursive_directory_iterator(engine)) {
        const std::string name = entry.path().lexically_relative(engine);
        const bool wrapsAuthorsCode = name.starts_with("works/") || name == "canvas/canvas.frag";
        if (entry.is_directory() || name.ends_with(".glsl") || wrapsAuthorsCode) continue;
        expectValid(std::array{glsl::engineShader(name), glsl::engineShader(name, switches)}, entry.path().filename());
        ++checked;
    }
    EXPECT_GT(checked, 25);
}

}  // namespace
}  // namespace tests
