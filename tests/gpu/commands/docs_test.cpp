// Every GLSL example in the docs is a whole exhibit, and draws something.
#include "base/files.hpp"
#include "support/studio.hpp"

namespace tests {
namespace {

using Docs = GpuTest;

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
            kinds.insert(studio.loaded.gallery.exhibits[0].kind().name);
        }
    }
    EXPECT_EQ(kinds.size(), 5U);
}

}  // namespace
}  // namespace tests
