#include "core/camera.hpp"
#include "studio/export/dual_contouring.hpp"
#include "studio/export/mesh_file.hpp"
#include "support/support.hpp"

namespace tests {
namespace {

studio::SurfaceMesh meshOf(const std::function<float(glm::vec3)>& sdf, int resolution) {
    const auto sampler = [&](std::span<const glm::vec3> points) {
        std::vector<float> values(points.size());
        std::ranges::transform(points, values.begin(), sdf);
        return values;
    };
    return studio::contour({sampler, 1, resolution}, [](int, size_t) {});
}

/// Round each point, the triangles make one closed fan. No two points coincide, since an STL file joins them by place.
testing::AssertionResult isManifold(const studio::SurfaceMesh& mesh) {
    std::vector<std::map<uint32_t, uint32_t>> fans(mesh.points.size());
    for (const glm::uvec3 triangle : mesh.triangles) {
        for (int i = 0; i < 3; ++i) {
            if (!fans[triangle[i]].emplace(triangle[(i + 1) % 3], triangle[(i + 2) % 3]).second)
                return testing::AssertionFailure() << "an edge is used twice in one direction";
        }
    }
    for (const auto& fan : fans) {
        if (fan.size() < 3) return testing::AssertionFailure() << "a point has fewer than three triangles";
        size_t steps = 1;
        for (auto at = fan.find(fan.begin()->second); at != fan.begin(); at = fan.find(at->second)) {
            if (at == fan.end() || ++steps > fan.size()) return testing::AssertionFailure() << "a fan is open";
        }
        if (steps != fan.size()) return testing::AssertionFailure() << "two fans meet in a point";
    }
    std::set<std::array<float, 3>> places;
    for (const glm::vec3 point : mesh.points) places.insert({point.x, point.y, point.z});
    return places.size() == mesh.points.size() ? testing::AssertionSuccess()
                                               : testing::AssertionFailure() << "points coincide";
}

float cube(glm::vec3 p, float half) { return std::max({std::abs(p.x), std::abs(p.y), std::abs(p.z)}) - half; }

TEST(Meshing, EachFormatHasItsLimit) {
    EXPECT_NO_THROW(studio::checkTriangleCount(10'000'000, "a.glb"));
    EXPECT_ANY_THROW(studio::checkTriangleCount(10'000'001, "a.PLY"));
    EXPECT_NO_THROW(studio::checkTriangleCount(100'000'000, "a.stl"));
    EXPECT_ANY_THROW(studio::checkTriangleCount(100'000'001, "a.stl"));
}

TEST(Meshing, ASphereHasItsVolume) {
    const auto mesh = meshOf([](glm::vec3 p) { return glm::length(p) - 0.8F; }, 32);
    EXPECT_TRUE(isManifold(mesh));
    EXPECT_NEAR(mesh.volume() / 2.14466, 1, 0.005);
    EXPECT_EQ(2 * mesh.points.size() - mesh.triangles.size(), 4U) << "Euler's characteristic";
}

TEST(Meshing, ATurnedCubeKeepsItsEdgesAndCorners) {
    const glm::mat3 turn = glm::rotate(0.7F, glm::vec3(1, 2, 3));
    const auto mesh = meshOf([&](glm::vec3 p) { return cube(turn * p, 0.5F); }, 24);
    EXPECT_TRUE(isManifold(mesh));
    // A cell is 0.083 wide. Marching cubes would cut up to half of that off each edge, and 2% off the volume.
    EXPECT_NEAR(mesh.volume(), 1, 0.003);
    Random random;
    for (int i = 0; i < 50; ++i) {
        glm::vec3 onEdge = 0.5F * glm::sign(random.point(1));
        onEdge[i % 3] = 0;
        float furthest = 0;
        for (const glm::vec3 point : mesh.points) furthest = std::max(furthest, glm::dot(turn * point, onEdge));
        EXPECT_NEAR(furthest, 0.5F, 0.002F);
    }
}

TEST(Meshing, TheBoxCapsWhatItCuts) {
    const auto mesh = meshOf([](glm::vec3 p) { return std::hypot(p.x, p.z) - 0.5F; }, 32);
    EXPECT_TRUE(isManifold(mesh));
    EXPECT_NEAR(mesh.volume() / 1.5708, 1, 0.005);
    EXPECT_NEAR(meshOf([](glm::vec3) { return -1.F; }, 8).volume(), 8, 0.02);
}

TEST(Meshing, NoiseMeetsEveryKindOfCellAndStaysManifold) {
    const auto mesh = meshOf(
        [](glm::vec3 p) { return std::sin(9e3F * std::sin(glm::dot(glm::floor(10.F * p), {12.9F, 78.2F, 37.7F}))); },
        20);
    EXPECT_GT(mesh.triangles.size(), 20000U);
    EXPECT_TRUE(isManifold(mesh));
    EXPECT_NEAR(mesh.volume(), 4.5, 0.5) << "over half of the box, since an ambiguous face joins its inside corners";
}

TEST(Meshing, AFieldThatNeverGoesBelowZeroBecomesAShellOneCellThick) {
    const auto mesh = meshOf([](glm::vec3 p) { return std::abs(p.y - 0.013F); }, 16);
    EXPECT_TRUE(isManifold(mesh));
    EXPECT_NEAR(mesh.volume(), 2 * 2 * 0.125, 0.005);
}

TEST(Meshing, ACavityIsNoLoosePieceButAPeaInItIs) {
    auto mesh =
        meshOf([](glm::vec3 p) { return std::min(std::max(cube(p, 0.8F), -cube(p, 0.5F)), cube(p, 0.2F)); }, 24);
    studio::Pieces pieces(mesh);
    EXPECT_EQ(pieces.count(), 2U);
    EXPECT_NEAR(pieces.shareOfLargest(), 3.096 / 3.16, 0.002);
    pieces.keepLargest(mesh);
    EXPECT_TRUE(isManifold(mesh));
    EXPECT_NEAR(mesh.volume(), 3.096, 0.01);
}

TEST(Meshing, AFieldsScaleDoesNotChangeItsShape) {
    for (const float factor : {0.02F, 0.1F, 5.F}) {
        const auto ring =
            meshOf([&](glm::vec3 p) { return factor * (std::hypot(std::hypot(p.x, p.y) - 0.5F, p.z) - 0.08F); }, 64);
        EXPECT_NEAR(ring.volume() / 0.063165, 1, 0.02) << factor;
        EXPECT_EQ(2 * ring.points.size(), ring.triangles.size()) << "it has one hole";
        // Without an inside, a sphere of radius 0.6 is a shell one cell thick.
        const auto shell = meshOf([&](glm::vec3 p) { return factor * std::abs(glm::length(p) - 0.6F); }, 64);
        EXPECT_NEAR(shell.volume() / (4.5239 / 32), 1, 0.1) << factor;
    }
}

TEST(Meshing, AWireThinnerThanACellIsKeptWholeInAnyDirection) {
    Random random;
    for (int i = 0; i < 12; ++i) {
        const glm::vec3 way = i == 0 ? core::kUp : glm::normalize(random.point(1));
        const float radius = random.between(0.0005F, 0.02F);
        const auto mesh = meshOf(
            [&](glm::vec3 p) {
                return std::min(glm::length(p) - 0.2F,
                                glm::distance(p, way * std::clamp(glm::dot(p, way), 0.F, 0.9F)) - radius);
            },
            40);
        EXPECT_TRUE(isManifold(mesh));
        EXPECT_EQ(studio::Pieces(mesh).count(), 1U) << i;
        float reach = 0;
        for (const glm::vec3 point : mesh.points) reach = std::max(reach, glm::dot(point, way));
        EXPECT_NEAR(reach, 0.9F, 0.08F) << i;
        EXPECT_LT(mesh.volume(), 0.0335 + 0.7 * 3.1416 * 0.05 * 0.05) << "the wire is less than two cells thick";
    }
}

}  // namespace
}  // namespace tests
