#include "studio/glsl/driver_log.hpp"
#include "studio/glsl/read_exhibit.hpp"
#include "support/support.hpp"

namespace tests {
namespace {

show::ExhibitSource parse(const std::string& text) { return glsl::parseExhibit({"work.glsl", text}); }

TEST(ExhibitSource, ReadsPragmas) {
    const auto source = parse(std::string("#pragma title \"Été \\\"100%\\\"\"\n#pragma bounds 1.5\n") + kSphere);
    EXPECT_EQ(source.title, "Été \"100%\"");
    EXPECT_EQ(source.bounds, 1.5F);
    EXPECT_EQ(parse(kSphere).title, "work");
    EXPECT_THAT(errorOf([] { parse(std::string("#pragma bounds -1\n") + kSphere); }), HasSubstr("work.glsl:1:"));
}

TEST(ExhibitSource, ReadsPresetsAndNamesTheirFaults) {
    const auto withPreset = [](const std::string& words) {
        return parse("#pragma preset " + words + "\nuniform vec3 tint = vec3(1);\n" + kSphere);
    };
    const show::Preset preset = withPreset(R"("Été" radius = -0.5, tint = vec3(1, 0.5, 0))").presets.at(0);
    EXPECT_EQ(preset.name, "Été");
    EXPECT_EQ(preset.values,
              (std::map<std::string, glm::vec4>{{"radius", {-0.5F, 0, 0, 0}}, {"tint", {1, 0.5F, 0, 0}}}));
    for (const auto& [words, fault] :
         std::map<std::string, std::string>{{R"("A" radios = 1)", R"(did you mean "radius")"},
                                            {R"("A" radius 1)", "a preset should read"},
                                            {R"("A")", "a preset should read"},
                                            {R"("A" radius = 1 + 1)", "plain numbers"},
                                            {R"("A" tint = vec3(1, 2))", "has 2 values"}}) {
        EXPECT_THAT(errorOf([&, text = words] { withPreset(text); }),
                    testing::AllOf(HasSubstr("work.glsl:1:"), HasSubstr(fault)));
    }
    EXPECT_THAT(withPreset("other_program").warnings, testing::ElementsAre(HasSubstr("a name in quotes")));
}

TEST(ExhibitSource, ADivesHookNeedsItsStart) {
    EXPECT_THAT(errorOf([] { parse(std::string(kSphere) + "float diveSdf(vec3 p) { return 1.0; }"); }),
                HasSubstr("work.glsl:3: error: diveSdf needs"));
}

TEST(ExhibitSource, WarnsOfAPragmaThatWasMeantForIt) {
    const auto warningsOf = [](const std::string& pragma) {
        return parse("#pragma " + pragma + "\n" + kSphere).warnings;
    };
    EXPECT_THAT(warningsOf("bound 2"),
                testing::ElementsAre(R"(work.glsl:1: warning: unknown pragma "bound"; did you mean "bounds"?)"));
    EXPECT_THAT(warningsOf("buffer trail"), testing::ElementsAre(HasSubstr("only for a canvas")));
    EXPECT_THAT(warningsOf("channel 0 trail"), testing::ElementsAre(HasSubstr("this is passed over")));
    for (const char* other :
         {"channel 0 sound", "bounds 2", "optimize(off)", "debug(on)", "once", "STDGL invariant(all)"}) {
        EXPECT_THAT(warningsOf(other), testing::IsEmpty()) << other;
    }
}

TEST(ExhibitSource, ALightTakesThreeNumbers) {
    EXPECT_EQ(parse(std::string("#pragma light -1.5, 2, 0.5\n") + kSphere).light, glm::vec3(-1.5F, 2, 0.5F));
    EXPECT_EQ(parse(kSphere).light, std::nullopt);
    EXPECT_THAT(errorOf([] { parse(std::string("#pragma light 1, 2\n") + kSphere); }), HasSubstr("three numbers"));
}

TEST(ExhibitSource, ANoBreakSpaceIsASpace) {
    EXPECT_TRUE(parse("\u00A0float\u00A0sdf(vec3 p) { return 1.0; }").functions.contains("sdf"));
    const auto parameters =
        parse("uniform float r = 1.0; //\u00A0[0,\u00A03]\u00A0Size\nfloat sdf(vec3 p) { return r; }").parameters;
    EXPECT_EQ(parameters.at(0).range, glm::vec2(0, 3));
    EXPECT_EQ(parameters.at(0).label, "Size");
}

TEST(ExhibitSource, AUniformWithAnInitialiserIsAParameter) {
    const auto source = parse(R"(uniform float thickness = 0.05;  // [0.01, 0.3] Wall thickness
                                 uniform vec3 tint = vec3(1, -0.5, 2e-1);
                                 uniform bool open = true;  // Open it
                                 uniform float plain;
                                 float sdf(vec3 p) { return 1.0; })");
    ASSERT_EQ(source.parameters.size(), 3U);
    EXPECT_EQ(source.parameters[0].label, "Wall thickness");
    EXPECT_EQ(source.parameters[0].range, glm::vec2(0.01F, 0.3F));
    EXPECT_EQ(source.parameters[1].initial, glm::vec4(1, -0.5F, 0.2F, 0));
    EXPECT_EQ(source.parameters[2].label, "Open it");
}

TEST(ExhibitSource, OnlyADefinitionInLiveCodeIsAHook) {
    for (const char* text :
         {"float sdf(vec3 p);", "#if 0\nfloat sdf(vec3 p) {}\n#endif\nint a;", "int a; // sdf(p) {}"}) {
        EXPECT_THAT(errorOf([&] { parse(text); }), HasSubstr("not an exhibit")) << text;
    }
    EXPECT_THAT(errorOf([] { parse("// nothing"); }), HasSubstr("empty"));
}

TEST(DriverLog, EachVendorsFormatLeadsToTheAuthorsLine) {
    const auto file = std::make_shared<show::SourceFile>(show::SourceFile{"work.glsl", "one\ntwo\nthree\n"});
    const glsl::ShaderText shader{"", {{file, 1}, {file, 3}}};
    for (const char* log : {"0:3(7): error: bad sizeAuthored\n", "0(3) : error C1008: bad sizeAuthored\n",
                            "WARNING: 0:2: meh\nERROR: 0:3: bad sizeAuthored\n"}) {
        EXPECT_STREQ(glsl::errorFromLog(log, shader, "").what(), "work.glsl:3: error: bad size\n    3 | three");
    }
}

TEST(DriverLog, AWrongCallIsShownTheFormsThatExist) {
    const auto file = std::make_shared<show::SourceFile>(show::SourceFile{"work.glsl", "one\n"});
    const char* log =
        "0:2(7): error: no fAuthored(int); candidates are:\n0:2(7): error:    vec2 fAuthored(vec2)\n"
        "0:2(7): error:    vec3 fAuthored(vec3)\n0:2(1): error: something else\n";
    EXPECT_THAT(glsl::errorFromLog(log, {"", {{file, 1}}}, "").what(),
                HasSubstr("no f(int); candidates are: vec2 f(vec2); vec3 f(vec3)\n"));
}

}  // namespace
}  // namespace tests
