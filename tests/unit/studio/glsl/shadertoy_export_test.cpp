#include "studio/import/collection.hpp"
#include "support/support.hpp"

namespace tests {
namespace {

constexpr const char* kReply = R"({"Shader": {"info": {"name": "Été %s", "username": "ada", "description": "Warm."},
    "renderpass": [{"type": "image", "code": "", "inputs": [{"id": 257, "ctype": "buffer", "channel": 3}]},
                   {"type": "sound", "code": ""},
                   {"type": "buffer", "name": "Buf A", "code": "", "outputs": [{"id": 257}]}]}})";

class ShadertoyExport : public testing::Test {
protected:
    std::vector<studio::Exhibit> read(const std::string& text) const {
        return studio::collect({scratch_.write("a.JSON", text)}).exhibits;
    }

    Scratch scratch_;
};

TEST_F(ShadertoyExport, AChannelIsAWholeNumberHoweverWritten) {
    const auto with = [&](const std::string& channel) {
        std::string text = kReply;
        return read(text.replace(text.find("3}"), 1, channel)).at(0).source;
    };
    EXPECT_TRUE(with("3.0").passes.at(1).channels.contains("iChannel3"));
    EXPECT_THAT(with("null").warnings, testing::Contains(HasSubstr("not connected")));
}

TEST_F(ShadertoyExport, GivesThePlacardAndThePasses) {
    const studio::Exhibit exhibit = read(std::string("\xEF\xBB\xBF") + kReply).at(0);
    EXPECT_EQ(exhibit.title, "Été %s");
    EXPECT_EQ(exhibit.author, "ada");
    EXPECT_EQ(exhibit.about, "Warm.");
    ASSERT_EQ(exhibit.source.passes.size(), 2U);
    EXPECT_EQ(exhibit.source.passes[0].name, "Buf A");
    EXPECT_EQ(exhibit.source.passes[1].channels.at("iChannel3").source, show::Channel::Source::Buffer);
    EXPECT_EQ(exhibit.source.sound.value_or(show::CanvasPass()).function, "mainSound");
    EXPECT_THAT(exhibit.source.warnings, testing::IsEmpty());
}

TEST_F(ShadertoyExport, AnArrayHoldsSeveralWorks) {
    const auto exhibits = read(std::string("[") + kReply + "," + kReply + "]");
    ASSERT_EQ(exhibits.size(), 2U);
    EXPECT_EQ(exhibits[1].name, "a-2");
    EXPECT_EQ(exhibits[1].origin.entry, 1U);
}

TEST_F(ShadertoyExport, NamesWhatIsWrong) {
    EXPECT_THAT(read(R"({"Error": "Shader not found"})").at(0).error, HasSubstr("not a shader: Shader not found"));
    EXPECT_THAT(read("{\n\n\"renderpass\": [").at(0).error, HasSubstr("a.JSON:3: error: not valid JSON"));
    EXPECT_THAT(read(R"({"renderpass": 7})").at(0).error, HasSubstr("no Image pass"));
    EXPECT_THAT(read("{}").at(0).error, HasSubstr("not a Shadertoy export"));
    EXPECT_THAT(read(std::string(200000, '[')).at(0).error, HasSubstr("limit of 1,000"));
}

TEST_F(ShadertoyExport, AFolderPassesOverOtherJson) {
    scratch_.write("package.json", "{}");
    scratch_.write("work.json", kReply);
    EXPECT_EQ(studio::collect({scratch_ / ""}).exhibits.size(), 1U);
}

}  // namespace
}  // namespace tests
