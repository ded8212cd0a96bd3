// A save changes only what the user changed.
#include "app/desktop/window/settings_file.hpp"
#include "support/support.hpp"

namespace tests {
namespace {

using Json = app::SettingsStore::Json;

app::WalkOptions alone(const std::string& work) {
    app::WalkOptions options;
    options.workingFolder = std::filesystem::current_path();
    options.show.selection.paths = {work};
    options.show.view.solo = true;
    return options;
}

struct Window {
    app::WalkOptions options;
    studio::LoadedShow loaded{options.show};
    app::ViewerState state{loaded, options, {}};
    app::SettingsFile settings{options, state};

    explicit Window(const std::string& work) : options(alone(work)) {}

    float& value(const char* name) { return state.frame.tunings[0].values.at(name).x; }
};

class Settings : public testing::Test {
protected:
    Settings() {
        setenv("XDG_CONFIG_HOME", (scratch_ / "").c_str(), 1);
        testing::internal::CaptureStderr();
    }
    ~Settings() override { unsetenv("XDG_CONFIG_HOME"); }

    /// In `members`, WORK stands for the work's key.
    std::string store(std::string members) const {
        if (const size_t at = members.find("WORK"); at != std::string::npos) members.replace(at, 4, key_);
        return scratch_.write("shaderpixel/settings.json", R"({"format": 1, )" + members + "}");
    }
    Json stored() const { return Json::parse(studio::readText(scratch_ / "shaderpixel/settings.json", 1)); }
    static std::string messages() { return testing::internal::GetCapturedStderr(); }

    Scratch scratch_;
    std::string work_ = scratch_.write("a.glsl", std::string(kSphere) + "uniform float b = 1.0; uniform int n = 3;");
    std::string key_ = studio::canonicalPath(work_).string() + "#a";
};

TEST_F(Settings, AValueOfTheWrongKindCostsOnlyItself) {
    store(
        R"("sensitivity": "fast", "fov": 70, "works": {"other": 5, "WORK": {"params": {"b": "x", "radius": [0.5]}}})");
    Json expected = stored();
    Window window(work_);
    EXPECT_EQ(window.state.visitor.camera.fov, 70);
    EXPECT_EQ(window.value("radius"), 0.5F);
    window.state.controls.invertY = true;
    window.value("n") = 4;
    window.settings.keepControls();
    window.settings.keepTunings();
    expected["invert-y"] = true;
    expected["works"][key_]["params"]["n"] = {4};
    EXPECT_EQ(stored(), expected);
    EXPECT_THAT(messages(), HasSubstr(R"(settings.json: warning: "sensitivity" must be a number)"));
}

TEST_F(Settings, WhatItDoesNotKnowIsKeptInItsOrderAndToItsLastDigit) {
    store(
        R"("zoo": 0.1234567890123, "works": {"WORK": {"note": [[[[[[[[[[[[[[[[[1]]]]]]]]]]]]]]]]], "params": {"old": [2], "b": [0.1234567890123]}}}, "ant": 1)");
    Json expected = stored();
    Window window(work_);
    window.value("radius") = 0.1F;
    window.settings.keepTunings();
    expected["works"][key_]["params"]["radius"] = {0.1};
    EXPECT_EQ(stored().dump(), expected.dump());
    EXPECT_EQ(messages(), "");
}

TEST_F(Settings, TwoWindowsKeepEachOthersValuesAndResetForgets) {
    store(R"("works": {"WORK": {"params": {"radius": [0.5], "n": [7]}, "light": [1, 2, 3]}})");
    Window first(work_);
    Window second(work_);
    first.value("radius") = 0.25F;
    second.value("b") = 2;
    first.settings.keepTunings();
    second.settings.keepTunings();
    EXPECT_EQ(stored()["works"][key_],
              Json::parse(R"({"params": {"radius": [0.25], "n": [7], "b": [2]}, "light": [1, 2, 3]})"));

    first.state.frame.tunings[0] = first.loaded.gallery.exhibits[0].tuning;
    first.settings.keepTunings();
    EXPECT_EQ(stored()["works"][key_], Json::parse(R"({"params": {"b": [2]}})"));
    EXPECT_EQ(messages(), "");
}

TEST_F(Settings, AValueThatNoParameterCanHaveIsPassedOver) {
    store(R"("works": {"WORK": {"params": {"radius": [1e38], "n": [1.5], "b": [2]}, "light": [1e300, 0, 0]}})");
    Window window(work_);
    EXPECT_EQ(window.value("radius"), 0.8F);
    EXPECT_EQ(window.value("n"), 3);
    EXPECT_EQ(window.value("b"), 2);
    EXPECT_EQ(window.state.frame.tunings[0].light, window.loaded.gallery.exhibits[0].tuning.light);
    EXPECT_THAT(messages(), HasSubstr("settings.json: warning: a.radius is no usable float"));
}

TEST_F(Settings, AReadOnlyOrMisshapenFileIsLeftAloneAndStderrSaysSo) {
    for (const bool readOnly : {false, true}) {
        const std::string file = store(readOnly ? R"("fov": 70)" : R"("works": [1, 2])");
        if (readOnly) std::filesystem::permissions(file, std::filesystem::perms::owner_read);
        const Json before = stored();
        Window window(work_);
        window.value("b") = 2;
        window.settings.keepTunings();
        EXPECT_EQ(stored(), before);
        EXPECT_THAT(window.state.notice, testing::StartsWith("Not saved."));
    }
    EXPECT_THAT(messages(),
                testing::AllOf(HasSubstr("Not saved."), HasSubstr("it is read-only"),
                               HasSubstr(R"("works" must be an object)"), testing::Not(HasSubstr("json.exception"))));
}

}  // namespace
}  // namespace tests
