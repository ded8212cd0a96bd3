// Every GLSL example in the docs is a whole exhibit, and draws something.
#include "base/files.hpp"
#include "support/studio.hpp"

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
    for (const auto& page : std::filesystem::directory_iterator(base::dataFolder() / "docs")) {
        const std::string text = page.is_regular_file() ? base::readText(page.path(), 1) : "";
        for (size_t at = text.find(opening); at != std::string::npos; at = text.find(opening, at)) {
            at += opening.size();
            const std::string code = text.substr(at, text.find("```", at) - at);
            SCOPED_TRACE(code);
            Studio studio({scratch_.write("example.glsl", code), "--solo", "--time", "1"});
            EXPECT_GT(meanLevel(studio.still()), 2);
            if (studio.loaded.gallery.exhibits[0].perturbs()) expectSameWhenPerturbed(code);
            kinds.insert(studio.loaded.gallery.exhibits[0].kind().name);
        }
    }
    EXPECT_EQ(kinds.size(), 5U);
}

}  // namespace
}  // namespace tests
