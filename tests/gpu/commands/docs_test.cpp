// Every GLSL example in the docs is a whole exhibit, and draws something.
#include "support/rig.hpp"

namespace tests {
namespace {

class Docs : public GpuTest {
protected:
    static void expectSameWhenPerturbed(const std::string& code) {
        const glm::vec4 both = evaluate(code + R"(vec4 both() {
            startDive(vec3(0.9, 0.5, -0.1), vec3(0));
            return vec4(diveSdf(vec3(-0.2, 0.1, 0.15)), sdf(vec3(0.7, 0.6, 0.05)), 0, 0);
        })",
                                        "both()");
        EXPECT_NEAR(both.x, both.y, 1e-5);
    }
};

TEST_F(Docs, EveryExampleCompilesAndShowsSomething) {
    const std::string opening = "```glsl\n";
    std::set<std::string_view> kinds;
    for (const auto& page : std::filesystem::directory_iterator(studio::dataFolder() / "docs")) {
        const std::string text = page.is_regular_file() ? studio::readText(page.path(), 1) : "";
        for (size_t at = text.find(opening); at != std::string::npos; at = text.find(opening, at)) {
            at += opening.size();
            const std::string code = text.substr(at, text.find("```", at) - at);
            SCOPED_TRACE(code);
            Rig rig({scratch_.write("example.glsl", code), "--solo", "--time", "1"});
            EXPECT_GT(meanLevel(rig.still()), 2);
            if (rig.loaded.gallery.exhibits[0].perturbs()) expectSameWhenPerturbed(code);
            kinds.insert(rig.loaded.gallery.exhibits[0].kind().name);
        }
    }
    EXPECT_EQ(kinds.size(), 5U);
}

}  // namespace
}  // namespace tests
