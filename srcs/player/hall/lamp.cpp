#include "player/hall/lamp.hpp"

#include "core/spot_frustum.hpp"

namespace player {
namespace {

const show::Material kEnamel{.name = "enamel", .colour = glm::vec3(0.025F), .roughness = 0.42F};

/// Turns a profile about the Z axis. Each of its points is a radius and a Z, and it runs towards +Z on the outside.
show::Mesh lathe(const std::vector<glm::vec2>& profile, int sides, const show::Material& material) {
    show::Mesh mesh{.vertices = {}, .indices = {}, .material = material};
    for (size_t i = 0; i + 1 < profile.size(); ++i) {
        const glm::vec2 along = glm::normalize(profile[i + 1] - profile[i]);
        for (int side = 0; side <= sides; ++side) {
            const float angle = glm::two_pi<float>() * static_cast<float>(side) / static_cast<float>(sides);
            const glm::vec2 outwards(std::cos(angle), std::sin(angle));
            const auto at = static_cast<uint32_t>(mesh.vertices.size());
            for (const glm::vec2 point : {profile[i], profile[i + 1]})
                mesh.vertices.push_back({{outwards * point.x, point.y}, {outwards * along.y, -along.x}});
            if (side < sides) mesh.indices.insert(mesh.indices.end(), {at, at + 2, at + 3, at, at + 3, at + 1});
        }
    }
    return mesh;
}

/// A lamp's can. Its source has a radius of 1, lies about the origin and faces -Z. Each colour's is made once.
std::shared_ptr<const show::Model> canOf(glm::vec3 colour) {
    constexpr float kGlare =
        6;  // The true radiance is over a thousand times the light's strength, and would only clip.
    static std::map<std::array<float, 3>, std::shared_ptr<show::Model>> cans;
    std::shared_ptr<show::Model>& can = cans[{colour.r, colour.g, colour.b}];
    if (!can) {
        can = std::make_shared<show::Model>();
        can->add(lathe({{0.9F, 0.25F}, {1, 0}, {1.1F, 0}, {1.1F, 1.7F}, {0.75F, 2.4F}, {0, 2.5F}}, 14, kEnamel));
        can->add(lathe({{0, 0.25F}, {0.9F, 0.25F}}, 14, {.colour = {}, .emission = kGlare * colour, .roughness = 1}));
    }
    return can;
}

/// The rod runs from the origin to 1 along Z.
std::shared_ptr<const show::Model> rod() {
    static const auto model = [] {
        auto made = std::make_shared<show::Model>();
        made->add(lathe({{0.009F, 0}, {0.009F, 1}}, 5, kEnamel));
        return made;
    }();
    return model;
}

}  // namespace

std::vector<show::Prop> lampOf(const show::Show& show, const show::Exhibit& work, glm::vec3 light) {
    const int room = show.roomOf(light);
    const std::optional<float> ceiling = show.ceilingOf(room);
    if (!ceiling || work.hangs()) return {};
    const core::SpotFrustum frustum(work.box, light);
    if (glm::distance(frustum.camera.roundedEye(), light) > 1e-3F) return {};
    const glm::mat4 placement = glm::scale(frustum.camera.worldFromView(), glm::vec3(kLampSize * frustum.distance));
    std::vector<show::Prop> parts{{canOf(work.spotlight), placement, room}};

    const glm::vec3 middle = placement * glm::vec4(0, 0, 1.3F, 1);
    const float drop = *ceiling - middle.y;
    const glm::mat4 upright = glm::translate(middle) * glm::rotate(glm::radians(-90.F), glm::vec3(1, 0, 0));
    if (drop > 0) parts.push_back({rod(), glm::scale(upright, {1, 1, drop}), room});
    return parts;
}

}  // namespace player
