// The shader library against known answers, worked out by the driver.
#include "support/rig.hpp"

namespace tests {
namespace {

class Library : public GpuTest {
protected:
    void include(const std::string& name) { code_ += fmt::format("#include \"lib/{}.glsl\"\n", name); }
    void add(const std::string& code) { code_ += code + "\n"; }

    /// `numbers` is what stands in a vec4's brackets.
    glm::vec4 valueOf(const std::string& numbers) const { return evaluate(code_, "vec4(" + numbers + ")"); }

    void expect(const std::string& numbers, glm::vec4 expected, float tolerance = 1e-4F) const {
        const glm::vec4 actual = valueOf(numbers);
        for (int i = 0; i < 4; ++i) EXPECT_NEAR(actual[i], expected[i], tolerance) << "part " << i << " of " << numbers;
    }

private:
    std::string code_;
};

TEST_F(Library, FlatShapes) {
    include("shapes");
    expect(
        "circle(vec2(3, 4), 2.0), circle(vec2(0), 2.0), rectangle(vec2(4, -6), vec2(1, 2)), "
        "rectangle(vec2(0.5, 0), vec2(1, 2))",
        {3, -2, 5, -0.5});
    add("float bar(float x, float y) { return segment(vec2(x, y), vec2(1, 0), vec2(3, 0)); }");
    expect("bar(2.0, 0.0), bar(2.0, -2.0), bar(-2.0, 4.0), bar(5.0, 0.0)", {0, 2, 5, 2});
}

TEST_F(Library, SolidShapes) {
    include("shapes");
    expect(
        "sphere(vec3(1, 2, 2), 1.0), box(vec3(2, 3, -3), vec3(1)), box(vec3(0), vec3(3, 1, 2)), "
        "roundedBox(vec3(1), vec3(1), 0.5)",
        {2, 3, -1, 0.36603});
    expect(
        "torus(vec3(0, 0, 2), 2.0, 0.5), torus(vec3(5, 4, 0), 2.0, 0.5), cylinder(vec3(4, 6, 0), 1.0, 2.0), "
        "capsule(vec3(0, 4, 0), vec3(0), vec3(0, 1, 0), 0.5)",
        {-0.5, 4.5, 5, 2.5});
}

TEST_F(Library, Operators) {
    include("operators");
    expect(
        "smoothUnion(1.0, 3.0, 0.4), smoothUnion(1.0, 1.0, 0.4), smoothIntersection(1.0, 1.0, 0.4), "
        "smoothDifference(-1.0, -3.0, 0.4)",
        {1, 0.9, 1.1, 3});
    expect("shell(0.0, 0.2), shell(-1.0, 0.2), rotation(PI / 2.0) * vec2(1, 0)", {-0.1, 0.9, 0, 1});
    expect("repeated(vec3(4.5, -4.5, 1.25), vec3(2)), 0", {0.5, -0.5, -0.75, 0});
    expect("repeatedRound(vec2(-0.1, 2), 4.0), repeatedRound(vec2(-2, 0.1), 4.0)", {2, 0.1, 2, -0.1});
}

TEST_F(Library, SquareCellsOnBothSidesOfZero) {
    include("tiling");
    add("Cell a = squareCell(vec2(2.75, 0.4)), b = squareCell(vec2(-0.1, -1.5));");
    expect("a.id, a.offset", {2, 0, 0.25, -0.1});
    expect("b.id, b.offset", {-1, -2, 0.4, 0});
    expect("b.centre, a.distance, b.distance", {-0.5, -1.5, 0.25, 0.4});
}

TEST_F(Library, HexagonalCellsOnBothSidesOfZero) {
    include("tiling");
    add("Cell a = hexagonCell(vec2(0.1, 0.05)), b = hexagonCell(vec2(0.4, 0.3));");
    add("Cell c = hexagonCell(vec2(-0.4, -0.3)), d = hexagonCell(vec2(-1.3, 0.9));");
    expect("a.offset, b.offset", {0.1, 0.05, -0.033, 0.05});
    expect("c.offset, d.offset", {0.033, -0.05, -0.001, 0.15});
    expect("a.distance, b.distance, c.distance, d.distance", {0.1116, 0.0536, 0.0536, 0.15});
    expect("a.id, b.id", {0, 0, 1, 1});
    expect("c.id, d.id", {-1, -1, -3, 3});
}

TEST_F(Library, HexagonsLeaveNoGaps) {
    include("tiling");
    add(R"(float farthest() {
        float most = 0.0;
        for (int i = 0; i < 4096; ++i) most = max(most, hexagonCell(0.0731 * vec2(i % 64 - 32, i / 64 - 32)).distance);
        return most;
    })");
    EXPECT_THAT(valueOf("farthest()").x, testing::AllOf(testing::Gt(0.249F), testing::Le(0.25001F)));
}

constexpr const char* kFilm = R"(
    float durations[8] = float[](3.0, 5.0, 3.0, 4.0, 4.0, 5.0, 3.0, 3.0);
    vec4 at(float time, int pinned) {
        Slot slot = slotAt(time, durations, int[](3, 0, 1, 2, 1, 3, 2, 0), pinned);
        return vec4(slot.index, slot.scene, slot.time, slot.duration);
    })";

TEST_F(Library, SlotsLoopAndABoundaryBelongsToTheLaterOne) {
    include("slots");
    add(kFilm);
    expect("at(0.0, NO_SCENE)", {0, 3, 0, 3});
    expect("at(3.0, NO_SCENE)", {1, 0, 0, 5});
    expect("at(9.5, NO_SCENE)", {2, 1, 1.5, 3});
    expect("at(29.5, NO_SCENE)", {7, 0, 2.5, 3});
    expect("at(30.0, NO_SCENE)", {0, 3, 0, 3});
    expect("at(31.0, NO_SCENE)", {0, 3, 1, 3});
    expect("at(86409.5, NO_SCENE)", {2, 1, 1.5, 3});
    expect("at(-0.5, NO_SCENE)", {7, 0, 2.5, 3});
}

TEST_F(Library, ChangingOneDurationOnlyDelaysTheLaterSlots) {
    include("slots");
    add(kFilm);
    add("vec4 with(float second, float time) { durations[1] = second; return at(time, NO_SCENE); }");
    expect("with(7.0, 2.0)", {0, 3, 2, 3});
    expect("with(7.0, 11.5)", {2, 1, 1.5, 3});
    expect("with(0.0, 3.0)", {2, 1, 0, 3});
}

TEST_F(Library, APinnedScenePlaysOnlyItsOwnSlots) {
    include("slots");
    add(kFilm);
    expect("at(0.0, 1)", {2, 1, 0, 3});
    expect("at(3.5, 1)", {4, 1, 0.5, 4});
    expect("at(8.0, 1)", {2, 1, 1, 3});
    expect("at(8.0, 5).yz, 0, 0", {5, 8, 0, 0});
}

TEST_F(Library, AFilmCanHaveAnotherNumberOfSlots) {
    add("#define SLOT_COUNT 2");
    include("sequencing");
    add("Slot slot = slotAt(4.5, float[](1.0, 2.0), int[](7, 4), NO_SCENE);");
    expect("slot.index, slot.scene, slot.time, slot.duration", {1, 4, 0.5, 2});
}

TEST_F(Library, Ramps) {
    include("ramps");
    expect("ramp(1.0, 2.0, 4.0), ramp(3.0, 2.0, 4.0), ramp(6.0, 2.0, 4.0), ramp(9.0, 2.0, 4.0)", {0, 0.25, 1, 1});
    expect("ramp(1.9, 2.0, 0.0), ramp(2.0, 2.0, 0.0), ramp(2.1, 2.0, 0.0), 0", {0, 1, 1, 0});
}

TEST_F(Library, ChainedRampsFollowEachOther) {
    include("ramps");
    add(R"(vec4 links(float time, float start) {
        Chain chain = chainFrom(time, start);
        float first = nextRamp(chain, 1.0), second = nextRamp(chain, 2.0);
        rest(chain, 1.0);
        return vec4(first, second, nextRamp(chain, 4.0), 0);
    })");
    expect("links(0.5, 0.0)", {0.5, 0, 0, 0});
    expect("links(1.5, 0.0)", {1, 0.25, 0, 0});
    expect("links(3.5, 0.0)", {1, 1, 0, 0});
    expect("links(7.0, 0.0)", {1, 1, 0.75, 0});
    expect("links(7.0, 5.0)", {1, 0.5, 0, 0});
}

TEST_F(Library, EasingsRunFromZeroToOne) {
    include("easing");
    const std::vector<std::tuple<std::string, float, float>> atAQuarterAndThreeQuarters{
        {"easeIn", 0.015625F, 0.421875F},  {"easeOut", 0.578125F, 0.984375F}, {"easeInOut", 0.0625F, 0.9375F},
        {"easeSine", 0.14645F, 0.85355F},  {"easeBack", 0.81741F, 1.06414F},  {"easeElastic", 1.F, 1.F},
        {"easeBounce", 0.47266F, 0.97266F}};
    for (const auto& [name, early, late] : atAQuarterAndThreeQuarters) {
        expect(fmt::format("{0}(0.0), {0}(0.25), {0}(0.75), {0}(1.0)", name), {0, early, late, 1});
    }
    expect("easeElastic(0.5), fadeOut(1.0, 3.0, 0.0), fadeOut(1.0, 3.0, 1.5), fadeOut(1.0, 3.0, 4.0)",
           {1.0625, 1, 0.84375, 0});
}

TEST_F(Library, TheTimeSinceTheLastBeat) {
    include("rhythm");
    add("float since(float time) { return sinceBeat(time, 0x0581, 120.0); }");
    expect("since(0.5), since(0.9), since(1.2), since(1.9)", {0.5, 0.025, 0.2, 0.65});
    expect("since(2.1), since(0.0), since(0.875), since(86400.5)", {0.1, 0, 0, 0.5});
    expect("beatEnvelope(0.0), beatEnvelope(since(0.5)), 0, 0", {1, std::exp(-1.5F), 0, 0});
}

TEST_F(Library, ABeatCanLieInTheBarBeforeOrNowhere) {
    include("rhythm");
    expect(
        "sinceBeat(0.25, 0x8000, 120.0), sinceBeat(1.99, 1, 120.0), sinceBeat(1.5, 2, 60.0), "
        "beatEnvelope(sinceBeat(1.0, 0, 120.0))",
        {0.375, 1.99, 1.25, 0});
}

TEST_F(Library, AListOfStepsMakesTheSameBarAsItsMask) {
    include("rhythm");
    EXPECT_EQ(valueOf("barOf(int[](1, 0, 0, 0, 0, 0, 0, 1, 1, 0, 1, 0, 0, 0, 0, 0))").x, 0x0581);
}

TEST_F(Library, EveryCharacterHasItsOwnGlyph) {
    include("lettering");
    add("int glyph(int i) { return i < 26 ? letterGlyph(i) : digitGlyph(i - 26); }");
    std::set<float> glyphs;
    for (int i = 0; i < 36; i += 4) {
        const glm::vec4 four = valueOf(fmt::format("glyph({0}), glyph({0} + 1), glyph({0} + 2), glyph({0} + 3)", i));
        glyphs.insert({four.x, four.y, four.z, four.w});
    }
    EXPECT_EQ(glyphs.size(), 36);
    EXPECT_GT(*glyphs.begin(), 0);
    EXPECT_LE(*glyphs.rbegin(), 0xFFFF);
}

TEST_F(Library, EachBitLightsItsOwnSegment) {
    include("lettering");
    add(R"(const vec2 MIDDLES[16] = vec2[](
        vec2(-1, 2), vec2(1, 2), vec2(-1, -2), vec2(1, -2), vec2(-2, 1), vec2(2, 1), vec2(-2, -1), vec2(2, -1),
        vec2(-1, 0), vec2(1, 0), vec2(0, 1), vec2(0, -1), vec2(-1, 1), vec2(1, 1), vec2(-1, -1), vec2(1, -1));
    int lit(int glyph) {
        int bits = 0;
        for (int i = 0; i < 16; ++i) bits |= int(glyphDistance(MIDDLES[i] * GLYPH_SIZE / 4.0, glyph) < 0.01) << i;
        return bits;
    })");
    // These masks spell out each bit's number in binary, so no two segments can be swapped unseen.
    expect("lit(0xAAAA), lit(0xCCCC), lit(0xF0F0), lit(0xFF00)", {0xAAAA, 0xCCCC, 0xF0F0, 0xFF00});
    expect("lit(1), lit(BLANK), 0, 0", {1, 0, 0, 0});
}

TEST_F(Library, ALineSetsItsGlyphsSideBySide) {
    add("#define LINE_LENGTH 3");
    include("lettering");
    add("float at(float x, float y) { return lineDistance(vec2(x, y), int[](GLYPH_L, BLANK, GLYPH_T)); }");
    expect("at(-0.3, 0.0), at(0.0, 0.0), at(2.0, -0.2), at(2.0, 0.75)", {0, 0.3, 0, 0.25});
    expect("at(1.0, 0.0), at(-5.0, 0.0), at(9.0, 0.0), at(2.0, 3.0)", {0.86023, 1, 1, 1});
}

}  // namespace
}  // namespace tests
