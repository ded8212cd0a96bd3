// What works do to their rooms and their visitors: a gobo, waves on the beat, a solid that is walked into, and a canvas
// that knows where the visitor is.
#include "player/sound/beats.hpp"
#include "support/dark_room.hpp"

namespace tests {
namespace {

using RoomEffects = DarkRoom;

/// A tenth of a second of 60 Hz, from 1 s on.
show::Track oneBeat() {
    show::Track track{std::vector<int16_t>(size_t{8} * show::kSampleRate)};
    for (size_t i = 0; i < show::kSampleRate / 5; ++i) {
        const size_t pair = i / 2;
        track.samples[size_t{2} * show::kSampleRate + i] =
            static_cast<int16_t>(12000 * std::sin(377.0 * static_cast<double>(pair) / show::kSampleRate));
    }
    return track;
}

TEST(Beats, StartWhereTheBassDoes) {
    const std::vector<float> beats = player::beatsBefore(oneBeat(), 60, 40);
    EXPECT_EQ(std::ranges::max_element(beats) - beats.begin(), 16);  // block 43
    EXPECT_EQ(beats[16], 1);
    EXPECT_EQ(std::ranges::count(beats, 0), 39);
}

TEST_F(RoomEffects, ABeatRunsOverTheFloorAtSevenMetresASecond) {
    scratch_.write("drum.glsl", std::string("#pragma beat 0, 3, 0\n") + kSphere);
    Rig rig({scratch_.write("g.toml", "exhibit = [" + unlit("drum.glsl", 0, 0) + "]"), "--size", "320x240", "--eye",
             "0,4,5", "--target", "0,0,1.5"});
    const auto quiet = rig.expose();
    rig.frame.sound = std::make_shared<show::Track>(oneBeat());
    rig.frame.time = 1.5;
    const auto beating = rig.expose();
    const auto gainAt = [&](float z) {
        return beating.lightAt(rig.pixelOf({0, 0, z})) / quiet.lightAt(rig.pixelOf({0, 0, z}));
    };
    EXPECT_GT(gainAt(3.2F).g, 1.7);  // The skylight's reflection is not brightened.
    EXPECT_NEAR(gainAt(3.2F).r, 1, 0.01);
    EXPECT_NEAR(gainAt(3.8F).g, 1, 0.01);
    EXPECT_LT(gainAt(1.4F).g, 1.4);
}

TEST_F(RoomEffects, ABeatRunsOverAHallOfTheUsersOwn) {
    scratch_.write("drum.glsl", std::string("#pragma beat 0, 3, 0\n") + kSphere);
    scratch_.write("floor.obj", "v -9 0 -9\nv -9 0 9\nv 9 0 9\nv 9 0 -9\nf 1 2 3 4\n");
    Rig rig({scratch_.write("g.toml", "hall = 'floor.obj'\nexhibit = [" + unlit("drum.glsl", 0, 0) + "]"), "--size",
             "320x240", "--eye", "0,4,5", "--target", "0,0,1.5"});
    const auto quiet = rig.expose();
    rig.frame.sound = std::make_shared<show::Track>(oneBeat());
    rig.frame.time = 1.5;
    const auto beating = rig.expose();
    const auto gainAt = [&](float z) {
        return beating.lightAt(rig.pixelOf({0, 0, z})).g / quiet.lightAt(rig.pixelOf({0, 0, z})).g;
    };
    EXPECT_GT(gainAt(3.2F), 1.7);
    EXPECT_NEAR(gainAt(3.8F), 1, 0.01);
}

TEST_F(RoomEffects, AFlameThrowsWhatItHasRoundIt) {
    const auto lamp = [&](const std::string& pragma) {
        scratch_.write("lamp.glsl", pragma + R"(
float sdf(vec3 p) { return abs(length(p) - 0.5) - 0.02; }
Material material(vec3 p) { return Material(vec3(0), 1.0, 0.0, p.z > 0.0 ? vec3(1, 0, 0) : vec3(0, 0, 1)); })");
        return room(unlit("lamp.glsl", -3, 0), "-4,1.6,0", "-5.5,1.6,0", "");
    };
    Rig plain(lamp(""));
    const auto glow = plain.expose();
    Rig rig(lamp("#pragma flame 0, 0, 0, 40"));
    const auto thrown = rig.expose();
    for (const auto& [z, channel] : {std::pair(0.2F, 0), {-0.2F, 2}}) {
        const glm::ivec2 pixel = rig.pixelOf({-5.5F, 1.6F, z});
        const glm::vec3 added = thrown.lightAt(pixel) - glow.lightAt(pixel);
        // The wall is 2.5 m off, and its plaster sends back nine tenths of its paint's colour, and its varnish a
        // little.
        EXPECT_NEAR(added[channel] / (0.9F * rig.loaded.show.rooms[0].colour[channel]), 40 * 0.97 / 12.65, 0.5);
        EXPECT_NEAR(added[2 - channel], 0, 1e-3);
    }
    const core::Image still = rig.still();
    rig.frame.quality = player::kLow;
    EXPECT_LT(meanDifference(rig.moving(20), still), 3);
    rig.photo.emplace();
    EXPECT_NEAR(meanLevel(rig.still(8)) / meanLevel(still), 1, 0.25);
}

TEST_F(RoomEffects, AGlowIsThereAtOnceForAVisitorWhoTurnsBackToItsRoom) {
    Rig rig({scratch_.write("g.toml", R"(room = [{}, {daylight = 0}]
exhibit = [{source = "ember.glsl", size = 2, position = [0, 1, -9], light_strength = 0, params = {glow = [0, 0, 9]}}])"),
             "--eye", "0,1.65,-3", "--target", "0,0,-9"});
    rig.frame.quality = player::kLow;
    const core::Image settled = rig.moving(40);
    rig.look({0, 1.65, -3}, {0, 1.65, 5});
    rig.moving(10);
    rig.look({0, 1.65, -3}, {0, 0, -9});
    const glm::ivec2 floor = rig.pixelOf({0.8F, 0, -8.5F});
    EXPECT_GT(shownAt(settled, floor).b, shownAt(settled, floor).r + 15);
    EXPECT_TRUE(near(shownAt(rig.moving(), floor), shownAt(settled, floor), 6));
}

TEST_F(RoomEffects, AMaterialKnowsTheWayOfItsRay) {
    Rig rig({scratch_.write(
                 "a.glsl", std::string(kSphere) +
                               "Material material(vec3 p) { return Material(vec3(0), 1.0, 1.0, abs(viewDirection)); }"),
             "--solo", "--eye", "3,0,4", "--target", "0,0,0"});
    EXPECT_TRUE(near(rig.expose().lightAt({80, 45}), {0.6F, 0, 0.8F}, 0.03F));
}

TEST_F(RoomEffects, ACanvasKnowsWhereTheVisitorIs) {
    scratch_.write("a.frag", "uniform vec3 uVisitor;\n" + painting("uVisitor * vec3(1, -1, 0.5)"));
    Rig rig(room("{source = 'a.frag', size = 2, position = [0, 2, -3]}", "1,1.5,0", "0,2,-3"));
    EXPECT_TRUE(near(shownAt(rig.moving(40), {160, 120}), 255.F * glm::vec3(0.5F, 0.25F, 0.75F), 4));
    rig.look({0, 1, -1}, {0, 2, -3});
    EXPECT_TRUE(near(shownAt(rig.moving(4), {160, 120}), 255.F * glm::vec3(0, 0.5F, 0.5F), 4));
}

TEST_F(RoomEffects, AWalkerGoesThroughTheSpongesTunnelAndNoOtherHole) {
    Rig rig({"--exhibit", "sponge"});
    const core::Box& box = rig.loaded.show.exhibits[rig.loaded.gallery.indexOf("sponge")].box;
    // The second is before a hole of a metre, at the height of the head.
    for (const auto& [x, end] : {std::pair(0.F, -6.F), {3.F, 4.7F}}) {
        player::Visitor visitor{.camera = {.eye = {x, show::kEyeHeight, box.centre.z + 5}}};
        const float seconds = x == 0 ? 5 : 1;
        visitor.move({{0, 0, 1}}, seconds, rig.loaded.show.hall, rig.patientSdfQuery());
        EXPECT_TRUE(near(visitor.camera.eye, {x, show::kEyeHeight, box.centre.z + end}, 0.06F));
    }
}

TEST_F(RoomEffects, ACanvasThatIsWhollyBehindAGlassShowsThroughIt) {
    scratch_.write("a.frag", painting("0, 1, 0"));
    scratch_.write("lens.glsl", std::string(kSphere) +
                                    "Medium medium(vec3 p) { return Medium(vec3(0), vec3(0), vec3(0)); }\nfloat "
                                    "refractiveIndex() { return 1.01; }");
    Rig rig(
        room(unlit("lens.glsl", 0, 0) + "{source = 'a.frag', size = 0.8, position = [0, 1, -5]}", "0,1,2.5", "0,1,0"));
    EXPECT_GT(shownAt(rig.moving(20), {160, 120}).g, 200);
}

TEST_F(RoomEffects, AProxyBoxIsGreenFromOutsideAndOrangeFromInside) {
    scratch_.write("nothing.glsl", "float sdf(vec3 p) { return 1.0; }");
    Rig rig(room(unlit("nothing.glsl", 0, 0), "0,1,3", "0,1,0"));
    rig.frame.viewMode = player::ViewMode::Boxes;
    const glm::vec3 outside = rig.expose().lightAt({160, 120});
    rig.look({0, 1, 0.5}, {0, 1, 0});
    const glm::vec3 inside = rig.expose().lightAt({160, 120});
    EXPECT_GT(outside.g, 4 * outside.r);
    EXPECT_GT(inside.r, 2 * inside.g);
}

}  // namespace
}  // namespace tests
