// What a site holds, without a browser. tests/web has the tests in one.
#include "show/site.hpp"

#include "studio/import/collection.hpp"
#include "studio/layout/layout.hpp"
#include "studio/layout/staging.hpp"
#include "studio/site/site_media.hpp"
#include "studio/site/site_page.hpp"
#include "studio/site/web_shaders.hpp"
#include "support/strict.hpp"
#include "support/support.hpp"

namespace tests {
namespace {

show::Show showOf(const std::string& file) {
    studio::Gallery gallery = studio::collect({file});
    studio::arrange(gallery);
    return studio::stage(gallery);
}

TEST(Site, ItsArchiveKeepsTheShowAndNoPathOrSource) {
    const Scratch scratch;
    const show::Show packed = showOf(scratch.write("ball.glsl", std::string("// a private remark\n") + kSphere));
    const std::string bytes = show::archive(show::SiteShow{packed, {}, {}, {}},
                                            [](const core::Image&, bool) { return std::string("picture"); });
    EXPECT_THAT(bytes, testing::Not(HasSubstr(scratch / "")));
    EXPECT_THAT(bytes, testing::Not(HasSubstr("a private remark")));

    const auto decode = [](std::string_view) { return core::Image(); };
    const show::Show opened = show::showFromArchive(bytes, decode).show;
    EXPECT_EQ(opened.exhibits.at(0).file, "ball.glsl");
    EXPECT_EQ(opened.exhibits[0].tuning, packed.exhibits[0].tuning);
    EXPECT_EQ(opened.rooms, packed.rooms);
    EXPECT_EQ(opened.hall.props.size(), packed.hall.props.size());
    EXPECT_NE(errorOf([&] { show::showFromArchive(bytes.substr(0, bytes.size() / 2), decode); }), "");
}

TEST(Site, WorksOutInitialValues) {
    EXPECT_THAT(studio::numbersOfConstant("vec3(0.5)"), testing::ElementsAre(0.5F, 0.5F, 0.5F));
    EXPECT_THAT(studio::numbersOfConstant("vec3(vec2(1.0, -2.0), 3e2)"), testing::ElementsAre(1, -2, 300));
    EXPECT_THAT(studio::numbersOfConstant("bvec2(true, false)"), testing::ElementsAre(1, 0));
}

TEST(Site, TheEnginesStagesAreValidForWebGl) {
    std::map<std::string, std::vector<glsl::ShaderText>> byStage;
    for (const auto& [file, stage] : studio::engineStagesForWeb()) {
        byStage[file.substr(file.size() - 4)].push_back(
            {show::kWebHeader + std::string("#define DISCARDS_CLIPPED\n#define SHORT_LISTS\n") + stage.text, {}});
    }
    EXPECT_GT(byStage["frag"].size(), 20U);
    for (const auto& [stage, shaders] : byStage) expectValid(shaders, stage);
}

TEST(Site, ItsPageEscapesTitlesAndFillsInOnlyOnce) {
    show::Show titled;
    titled.title = "<b> & \"{{bytes}}\"";
    const std::string page = studio::sitePage("{{title}}|{{bytes}}", titled, {"", 7});
    EXPECT_THAT(page, testing::AllOf(HasSubstr("{{bytes}}"), testing::EndsWith(";|7")));
    EXPECT_EQ(page.find_first_of("<>\""), std::string::npos);
}

}  // namespace
}  // namespace tests
