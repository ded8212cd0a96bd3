#include "studio/layout/layout.hpp"

#include <deque>

#include "player/frame/portal_culler.hpp"
#include "player/walk/collision.hpp"
#include "player/walk/visitor.hpp"
#include "studio/import/collection.hpp"
#include "studio/layout/staging.hpp"
#include "support/support.hpp"

namespace tests {
namespace {

class Layout : public testing::Test {
protected:
    Layout() {
        scratch_.write("0.glsl", kSphere);
        scratch_.write("1.glsl", "void mainImage(out vec4 colour, vec2 pixel) { colour = vec4(1); }");
        scratch_.write("2.glsl",
                       "vec3 world(vec3 o, vec3 d) { return d; }\nfloat worldSdf(vec3 p) { return p.y + 1.0; }");
    }

    studio::Gallery arranged(const std::string& text) const {
        studio::Gallery gallery = studio::collect({scratch_.write("gallery.toml", text)});
        studio::arrange(gallery);
        return gallery;
    }

    /// Solids, canvases and windows, a third of them with a size of their own.
    studio::Gallery mixture(int count) {
        std::string text;
        for (int i = 0; i < count; ++i) {
            text += fmt::format("[[exhibit]]\nsource = '{}.glsl'\n", static_cast<int>(random_.between(0, 2.3F)));
            if (random_.between(0, 3) < 1) text += fmt::format("size = {}\n", random_.between(0.3F, 3));
        }
        return arranged(text);
    }

    Scratch scratch_;
    Random random_;
};

/// Floods the floor from the entrance, in steps too short to pass through anything.
void expectAllReachable(const studio::Gallery& gallery) {
    constexpr float kStep = 0.25F;
    const show::Hall hall = studio::stage(gallery).hall;
    const auto cellOf = [](glm::vec3 point) {
        return std::pair(std::lround(point.x / kStep), std::lround(point.z / kStep));
    };
    std::map<std::pair<long, long>, player::Obstacles> bySquareMetre;
    const auto isFree = [&](glm::vec3 foot) {
        const glm::vec3 middle = glm::round(foot) + core::kUp;
        const auto& obstacles =
            bySquareMetre.try_emplace(cellOf(middle), hall, core::Aabb::around(middle, {0.8F, 0.97F, 0.8F}))
                .first->second;
        return std::ranges::all_of(std::array{0.25F, 0.6F, 0.95F, 1.3F, 1.65F}, [&](float height) {
            return obstacles.pushOut(foot + height * core::kUp, player::kBodyRadius) == glm::vec3(0);
        });
    };

    float cells = 0;
    for (const show::Room& room : gallery.rooms) cells += (room.size.x + 1) * room.length() / (kStep * kStep);
    std::set<std::pair<long, long>> reached;
    for (std::deque front{cellOf(gallery.entrance)}; !front.empty(); front.pop_front()) {
        const auto [x, z] = front.front();
        if (reached.contains({x, z}) || !isFree(glm::vec3(x, 0, z) * kStep)) continue;
        reached.emplace(x, z);
        ASSERT_LT(reached.size(), cells) << "the hall is not closed";
        front.insert(front.end(), {{x + 1, z}, {x - 1, z}, {x, z + 1}, {x, z - 1}});
    }
    for (const studio::Exhibit& exhibit : gallery.exhibits) {
        EXPECT_TRUE(reached.contains(cellOf(exhibit.viewpoint))) << exhibit.name << " of " << gallery.exhibits.size();
    }
}

void expectNoOverlap(const studio::Gallery& gallery) {
    std::set<int> roomsInUse;
    for (const studio::Exhibit& first : gallery.exhibits) {
        roomsInUse.insert(first.room);
        for (const studio::Exhibit& second : gallery.exhibits) {
            ASSERT_TRUE(&first == &second || !first.box.inWorld().overlaps(second.box.inWorld()));
        }
    }
    EXPECT_EQ(roomsInUse.size(), gallery.rooms.size());
}

TEST_F(Layout, DaylightSpillsOnlyIntoADarkerRoom) {
    const studio::Gallery gallery =
        arranged("exhibit = [{source = '1.glsl'}]\nroom = [{}, {daylight = 0}, {daylight = 0}]");
    EXPECT_EQ(gallery.rooms[0].spotlightPools, glm::vec3(0));
    EXPECT_EQ(gallery.rooms[1].spotlightPools, glm::vec3(0.3F));
    EXPECT_EQ(gallery.rooms[2].spotlightPools, glm::vec3(0));
}

TEST_F(Layout, NoWorksOverlapAndNoRoomIsEmpty) {
    for (const int count : {1, 2, 3, 4, 5, 8, 13, 21, 55, 233}) expectNoOverlap(mixture(count));
}

TEST_F(Layout, EveryViewpointCanBeReachedOnFoot) {
    for (const int count : {1, 2, 3, 5, 8, 13, 34}) expectAllReachable(mixture(count));
}

TEST_F(Layout, TheBuiltInGalleryIsSoundToo) {
    studio::Gallery gallery = studio::collect({});
    studio::arrange(gallery);
    expectNoOverlap(gallery);
    expectAllReachable(gallery);
    EXPECT_EQ(studio::stage(gallery).hall.placards.size(), gallery.exhibits.size());
}

TEST_F(Layout, APlinthIsWiderThanItsWorkAndRisesToItsFoot) {
    scratch_.write("small.glsl", std::string("#pragma foot -0.8, 0.5\n") + kSphere);
    scratch_.write("plain.glsl", kSphere);
    const auto gallery = arranged(R"(exhibit = [{source = 'plain.glsl', position = [-3, 2, 0], size = 2},
                                                {source = 'small.glsl', position = [3, 2, 0], size = 2}])");
    EXPECT_TRUE(near(show::plinthTopOf(gallery.exhibits[0]).halfSize, {1.08F, 0, 1.08F}, 1e-5F));
    EXPECT_TRUE(near(show::plinthTopOf(gallery.exhibits[0]).centre, {-3, 1, 0}, 1e-5F));
    EXPECT_TRUE(near(show::plinthTopOf(gallery.exhibits[1]).halfSize, {0.5F, 0, 0.5F}, 1e-5F));
    EXPECT_TRUE(near(show::plinthTopOf(gallery.exhibits[1]).centre, {3, 1.2F, 0}, 1e-5F));
}

TEST_F(Layout, AWorkTooLargeForAnyRoomIsRefusedAtItsLine) {
    EXPECT_THAT(errorOf([&] { arranged("\n[[exhibit]]\nsource = '0.glsl'\nsize = 20"); }),
                HasSubstr("gallery.toml:2: error: the hall has no space"));
}

TEST_F(Layout, AGallerysOwnHallHoldsItsWorksAndStopsTheVisitor) {
    scratch_.write("my hall.obj",
                   "v -5 0 -9\nv 5 0 -9\nv 5 0 2\nv -5 0 2\nv -5 4 -9\nv 5 4 -9\nv 5 4 2\nv -5 4 2\n"
                   "f 1 2 3 4\nf 1 2 6 5\nf 2 3 7 6\nf 3 4 8 7\nf 4 1 5 8\n");
    const auto gallery =
        arranged("hall = 'my hall.obj'\nexhibit = [{source = '0.glsl'}, {source = '0.glsl'}, {source = '1.glsl'}]");
    expectNoOverlap(gallery);
    expectAllReachable(gallery);

    player::Visitor visitor{.camera = {.eye = gallery.entrance}};
    visitor.move({{0, 0, -1}}, 3, studio::stage(gallery).hall);
    EXPECT_NEAR(visitor.camera.eye.z, 2 - player::kBodyRadius, 0.01);
}

TEST_F(Layout, ADoorwayNarrowsWhatIsSeenOfTheNextRoom) {
    const show::Show show = studio::stage(arranged("exhibit = [{source = '0.glsl', room = 3}]"));
    const player::PortalCuller culler(show, {.eye = show::kEntrance}, 2);
    const auto sees = [&](glm::vec3 point) { return culler.mayShow(core::Aabb::around(point, glm::vec3(0.2F))); };
    EXPECT_TRUE(sees({4, 1, -4}));
    EXPECT_TRUE(sees({2, 1, -12}));
    EXPECT_FALSE(sees({4, 1, -12}));
    EXPECT_TRUE(sees({0, 1, -28}));
    EXPECT_FALSE(sees({4, 1, -28}));
}

}  // namespace
}  // namespace tests
