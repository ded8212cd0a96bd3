// A visitor who does anything at all, and an author who saves anything at all.
#include <fstream>
#include <sstream>

#include "studio/files/files.hpp"
#include "support/desktop.hpp"

namespace tests {
namespace {

struct Count {
    int frames = 0;
    int objects = 0;
    int megabytes = 0;
};

std::vector<Count> censusIn(const std::string& printed) {
    std::vector<Count> all;
    std::istringstream words(printed);
    for (std::string word; words >> word;) {
        if (Count count; word == "census" && words >> count.frames >> count.objects >> count.megabytes)
            all.push_back(count);
    }
    return all;
}

class Soak : public WindowTest {
protected:
    size_t below(size_t count) { return static_cast<size_t>(random_.between(0, 1e6)) % count; }
    std::string oneOf(const Words& words) { return words[below(words.size())]; }

    /// Again until it works: xdotool fails if any window goes while it searches, or ours is not yet mapped.
    void toWindow(const Words& command) const {
        Words words{"env", "DISPLAY=" + display_, "timeout", "20", "xdotool", "search", "--name", "ShaderPixel"};
        words.insert(words.end(), command.begin(), command.end());
        EXPECT_TRUE(waitFor([&] { return run(words).status == 0; })) << command[0];
    }

    void press() {
        const std::string key =
            oneOf({"w", "a", "s", "d", "space", "c", "i",     "j",     "k", "l", "f", "e",   "Escape", "Escape", "b",
                   "t", "g", "v", "x", "p",     "m", "minus", "equal", "r", "o", "h", "Tab", "F1",     "F3"});
        xdotool({"keydown", key, "sleep", "0.15", "keyup", key});
    }

    void point() {
        const auto somewhere = [&](size_t size) { return std::to_string(below(size)); };
        xdotool({"mousemove", somewhere(480), somewhere(270), "mousedown", "1", "mousemove", somewhere(480),
                 somewhere(270), "mouseup", "1", "click", oneOf({"4", "5"})});
    }

    void save() {
        const std::string kind = oneOf(kinds_);
        const std::string whole = studio::readText(studio::dataFolder() / "shaders/starters" / (kind + ".glsl"), 1);
        const std::string file = scratch_ / ("works/" + kind + ".glsl");
        const size_t how = below(5);
        if (how == 0) std::filesystem::remove(file);
        if (how == 1) std::ofstream(file) << whole.substr(0, below(whole.size()));
        if (how >= 2) std::ofstream(file) << whole << "// " << below(100);
    }

    void act() {
        const size_t what = below(20);
        if (what < 13) press();
        if (what == 13 || what == 14) point();
        if (what == 15 || what == 16) save();
        if (what == 17 || what == 18)
            toWindow({"windowsize", oneOf({"1", "64", "333", "480", "480"}), oneOf({"1", "64", "270", "270"})});
        if (what == 19) toWindow({"windowunmap", "sleep", "0.3", "windowmap", "--sync", "windowfocus"});
    }

    /// Until the program, which is the child of `timeout`, has no trial left, and the census has seen the result.
    void waitForTheWorks() const {
        const auto lines = [&] { return censusIn(printed()).size(); };
        const Words trials{"sh", "-c", R"sh(pgrep -c -P "$(pgrep -P "$0")")sh", std::to_string(program_->id())};
        EXPECT_TRUE(waitFor([&] { return lines() > 0 && run(trials).out == "0\n"; }));
        EXPECT_TRUE(waitFor([&, before = lines()] { return lines() > before + 1; }));
    }

    Random random_;
    Words kinds_{"solid", "volume", "glass", "window", "canvas"};
};

TEST_F(Soak, NothingCrashesOrGrows) {
    for (const std::string& kind : kinds_)
        scratch_.write("works/" + kind + ".glsl",
                       studio::readText(studio::dataFolder() / "shaders/starters" / (kind + ".glsl"), 1));
    scratch_.write("works/unfinished.glsl", "float sdf(vec3 p) {");
    messages_ = "unfinished.glsl:1: error:";  // among those of the broken saves
    open({scratch_ / "works", "--census", "--drag-look"});
    waitForTheWorks();
    // The same actions are played twice. The first round meets every state, so the second should need nothing more.
    const auto half = std::chrono::steady_clock::now() + std::chrono::milliseconds(500 * soakSeconds());
    int actions = 0;
    for (; std::chrono::steady_clock::now() < half && !program_->poll(); ++actions) act();
    const size_t firstRound = censusIn(printed()).size();
    random_ = {};
    for (int i = 0; i < actions && !program_->poll(); ++i) act();
    xdotool({"key", "ctrl+q"});  // a drag may have tuned a work, and then the program asks first
    const std::vector<Count> census = censusIn(close());
    ASSERT_GT(firstRound, 3U);
    ASSERT_GT(census.size(), firstRound + 3);

    const auto most = [&](size_t end, int Count::* field) {
        return std::ranges::max(std::span(census).first(end), {}, field).*field;
    };
    EXPECT_LT(most(census.size(), &Count::objects), 600);
    // A short run is less even, since its two rounds catch the reloads at different moments.
    const double slack = soakSeconds() < 600 ? 1.25 : 1.1;
    for (const auto field : {&Count::objects, &Count::megabytes}) {
        std::cout << "first round: " << most(firstRound, field) << ", both: " << most(census.size(), field) << '\n';
        EXPECT_LE(most(census.size(), field), slack * most(firstRound, field));
    }
}

/// One work of each kind, in a row. All glow in the colour that one included file gives.
class Leaks : public Soak {
protected:
    void openRow() {
        const std::string sdf = "float sdf(vec3 p) { return length(p) - 0.9; }\n";
        const std::string medium = "Medium medium(vec3 p) { return Medium(vec3(0), vec3(2), 2.0 * GLOW); }\n";
        const Words works{
            sdf + "Material material(vec3 p) { return Material(vec3(0), 1.0, 0.0, GLOW); }", medium, sdf + medium,
            "vec3 world(vec3 origin, vec3 direction) { return GLOW; }",
            "#pragma buffer fill\n#pragma channel 0 fill\nvoid fill(out vec4 c, vec2 p) { c = vec4(GLOW, 1); }\n" +
                painting("texture(iChannel0, vec2(0.5)).rgb")};
        std::string gallery;
        for (int i = 0; i < kWorks; ++i) {
            scratch_.write(fmt::format("works/{}.glsl", i), "#include \"glow.glsl\"\n" + works.at(i));
            gallery +=
                fmt::format("[[exhibit]]\nsource = '{}.glsl'\nsize = 0.6\nposition = [{}, 2, 0]\n", i, i - kWorks / 2);
        }
        scratch_.write("works/glow.glsl", "#define GLOW vec3(0, 0, 1)");
        open({scratch_.write("works/g.toml", gallery), "--census", "--paused", "--quality", "medium", "--eye", "0,2,3",
              "--target", "0,2,0"});
    }

    /// Waits until every work glows in green (1) or blue (2). A metre is 86 pixels there.
    bool allGlowIn(int channel) const {
        return eventually([&](const core::Image& shown) {
            for (int i = 0; i < kWorks; ++i) {
                const glm::ivec4 pixel = shown.at(240 + 86 * (i - kWorks / 2), 135);
                if (pixel[channel] < std::max(pixel.r, pixel[3 - channel]) + 60) return false;
            }
            return true;
        });
    }

    /// Reloads every work with a new colour, and resizes the window and back.
    void cycle(int channel) {
        toWindow({"windowsize", "200", "100"});
        ASSERT_TRUE(comesToHave({0, 0, 0}, {240, 135}));
        censusAtRest();
        toWindow({"windowsize", "480", "270"});
        scratch_.write("works/glow.glsl", channel == 1 ? "#define GLOW vec3(0, 1, 0)" : "#define GLOW vec3(0, 0, 1)");
        ASSERT_TRUE(allGlowIn(channel));
    }

    /// Waits for a new line of the census, of a second in which nothing was drawn.
    Count censusAtRest() const {
        const size_t before = censusIn(printed()).size();
        std::vector<Count> census;
        EXPECT_TRUE(waitFor([&] {
            census = censusIn(printed());
            return census.size() > before && census.back().frames == 0;
        }));
        return census.empty() ? Count() : census.back();
    }

    static constexpr int kWorks = 5;
};

TEST_F(Leaks, ARepeatedCycleLeavesNothingBehind) {
    openRow();
    ASSERT_TRUE(allGlowIn(2));
    // The heap grows over the first few reloads, so the peak memory need only level off for two cycles.
    // AddressSanitizer holds freed memory back, so under it the peak grows without a leak.
    const bool sanitized = std::getenv("ASAN_OPTIONS") != nullptr;
    std::vector<int> objects;
    std::vector<int> megabytes;
    const auto levelledOff = [&] {
        return megabytes.size() > 3 && (sanitized || megabytes.back() - megabytes[megabytes.size() - 3] <= 4);
    };
    for (int i = 0; i < 12 && !levelledOff(); ++i) {
        ASSERT_NO_FATAL_FAILURE(cycle(1 + i % 2));
        const Count count = censusAtRest();
        objects.push_back(count.objects);
        megabytes.push_back(count.megabytes);
    }
    std::cout << "peak megabytes: " << testing::PrintToString(megabytes) << '\n';
    EXPECT_TRUE(levelledOff());
    EXPECT_GT(objects[0], 0);
    EXPECT_THAT(objects, testing::Each(objects[0]));
}

TEST_F(Soak, AMinimisedWindowDrawsNothing) {
    open({scratch_.write("clock.frag", painting("fract(iTime), 1, 0")), "--solo", "--census"});
    ASSERT_TRUE(eventually([](const core::Image& shown) { return shown.at(100, 100).g == 255; }));
    toWindow({"sleep", "1.2", "windowunmap", "sleep", "3", "windowmap", "--sync", "windowfocus"});
    const std::vector<Count> census = censusIn(close());
    const auto drawing = std::ranges::find_if(census, [](const Count& count) { return count.frames > 5; });
    EXPECT_NE(std::ranges::find(drawing, census.end(), 0, &Count::frames), census.end());
}

}  // namespace
}  // namespace tests
