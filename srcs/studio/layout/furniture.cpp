#include "studio/layout/furniture.hpp"

#include "show/hall.hpp"

namespace studio {
namespace {

const show::Material kLimestone{.name = "plinth", .colour = {0.6F, 0.54F, 0.43F}, .roughness = 0.55F};
const show::Material kGilt{.name = "gilt", .colour = {0.9F, 0.58F, 0.2F}, .roughness = 0.3F, .metalness = 0.55F};
const show::Material kBronze{.name = "bronze", .colour = {0.09F, 0.06F, 0.035F}, .roughness = 0.35F, .metalness = 0.5F};
const show::Material kLeather{.name = "leather", .colour = {0.07F, 0.03F, 0.018F}, .roughness = 0.38F};

/// A point of a profile, which runs from the outside of the bottom, upwards and inwards.
struct Step {
    float outwards;  ///< from the rectangle
    float height;
    float ao = 1;  ///< ambient occlusion: how much of the room's light reaches it
};

/// Each side is cut into so many pieces along its length.
show::Mesh mould(glm::vec2 halfSize, const std::vector<Step>& profile, const show::Material& surface, int pieces = 1) {
    constexpr std::array<glm::vec2, 5> kCorners{{{-1, 1}, {1, 1}, {1, -1}, {-1, -1}, {-1, 1}}};
    show::Mesh mesh{.vertices = {}, .indices = {}, .material = surface};
    for (int piece = 0; piece < 4 * pieces; ++piece) {
        const int side = piece / pieces;
        const glm::vec2 outwards = (kCorners[side] + kCorners[side + 1]) / 2.F;
        for (size_t i = 0; i + 1 < profile.size(); ++i) {
            const Step& from = profile[i];
            const Step& to = profile[i + 1];
            const glm::vec2 along = glm::normalize(glm::vec2(to.outwards - from.outwards, to.height - from.height));
            const auto first = static_cast<uint32_t>(mesh.vertices.size());
            for (const auto& [end, step] : {std::pair(0, from), {1, from}, {1, to}, {0, to}}) {
                const float share = static_cast<float>(piece % pieces + end) / static_cast<float>(pieces);
                const glm::vec2 plan =
                    glm::mix(kCorners[side], kCorners[side + 1], share) * glm::max(halfSize + step.outwards, 0.F);
                mesh.vertices.push_back({.position = {plan.x, step.height, plan.y},
                                         .normal = {outwards.x * along.y, -along.x, outwards.y * along.y},
                                         .colour = glm::vec3(step.ao)});
            }
            mesh.indices.insert(mesh.indices.end(), {first, first + 1, first + 2, first, first + 2, first + 3});
        }
    }
    return mesh;
}

/// Lays a mould out for a light cache: a column of charts for each side, and a row for each step of the profile. A
/// texel's gap parts the charts, since their normals differ.
show::Mesh unwrapped(show::Mesh mesh, int pieces, glm::vec3 size) {
    const float texelsPerMetre = std::min(72.F, 128 / std::max({size.x, size.y, size.z}));
    const int steps = static_cast<int>(mesh.vertices.size()) / (16 * pieces);
    const int width = 1 + static_cast<int>(texelsPerMetre * std::max(size.x, size.z)) / pieces;  // of a piece
    glm::ivec2 corner(1);
    for (int piece = 0; piece < 4 * pieces; ++piece) {
        corner = {1 + piece * width + piece / pieces, 1};
        for (int step = 0; step < steps; ++step) {
            const std::span quad(&mesh.vertices[size_t{4} * (piece * steps + step)], 4);
            const std::span first(&mesh.vertices[size_t{4} * step], 4);
            const int height =
                1 + static_cast<int>(texelsPerMetre * glm::distance(first[1].position, first[2].position));
            for (int i = 0; i < 4; ++i)
                quad[i].lightUv = corner + glm::ivec2(i == 1 || i == 2 ? width : 0, i / 2 * height);
            corner.y += height + 1;
        }
    }
    mesh.lightCacheSize = (corner + glm::ivec2(width + 1, 0)) | 1;  // odd, and so no power of two
    for (show::Vertex& vertex : mesh.vertices) vertex.lightUv /= glm::vec2(mesh.lightCacheSize);
    return mesh;
}

/// Closed all round, with its upper edges taken off.
show::Mesh block(glm::vec2 halfSize, float bottom, float top, float bevel, const show::Material& surface) {
    const float middle = -std::min(halfSize.x, halfSize.y);
    return mould(halfSize,
                 {{middle, bottom, 0.5F},
                  {0, bottom, 0.7F},
                  {0, top - bevel},
                  {-0.3F * bevel, top - 0.3F * bevel},
                  {-bevel, top},
                  {middle, top}},
                 surface);
}

/// What was moulded upwards now faces +Z.
glm::mat4 upright() { return glm::rotate(glm::radians(90.F), glm::vec3(1, 0, 0)); }

show::Mesh board(float scale) {
    return block(scale * show::kPlacardHalfSize + 0.008F, -0.014F, -0.002F, 0.003F, kBronze);
}

}  // namespace

show::Model makePlinth(glm::vec3 size) {
    const float top = size.y;
    const float unit = std::min({0.02F, top / 16, size.x / 14, size.z / 14});
    const glm::vec2 half = glm::vec2(size.x, size.z) / 2.F;
    // A moving picture works out the work's occlusion for each vertex, so the top has a web of them.
    const float inradius = std::min(half.x, half.y);
    show::Model model;
    model.join(unwrapped(mould(half,
                               {{0, 0, 0.6F},
                                {0, 5 * unit, 0.9F},
                                {-0.6F * unit, 5.6F * unit, 0.9F},
                                {-2 * unit, 6.4F * unit, 0.7F},
                                {-2 * unit, 8 * unit, 0.92F},
                                {-2 * unit, top - 7 * unit},
                                {-2 * unit, top - 4 * unit, 0.7F},
                                {-unit, top - 2.6F * unit, 0.75F},
                                {0, top - 2.4F * unit},
                                {0, top - 0.3F * unit},
                                {-0.3F * unit, top, 0.9F},
                                {-0.3F * inradius, top, 0.82F},
                                {-0.5F * inradius, top, 0.72F},
                                {-0.72F * inradius, top, 0.6F},
                                {-inradius, top, 0.45F}},
                               kLimestone, 3),
                         3, size));
    return model;
}

show::Model makeBench() {
    const glm::vec2 half = glm::vec2(kBenchSize.x, kBenchSize.z) / 2.F;
    show::Model model;
    for (const float side : {-1.F, 0.F, 1.F}) {
        model.join(block(half / glm::vec2(3, 1), 0.35F, kBenchSize.y, 0.035F, kLeather),
                   glm::translate(glm::vec3(side * half.x / 1.5F, 0, 0)));
    }
    model.join(block(half - 0.015F, 0.3F, 0.35F, 0.004F, kBronze));
    for (const glm::vec3 corner : {glm::vec3(1, 0, 1), {1, 0, -1}, {-1, 0, 1}, {-1, 0, -1}}) {
        model.join(mould(glm::vec2(0.028F), {{-0.01F, 0}, {0, 0.3F, 0.6F}}, kBronze),
                   glm::translate(corner * (kBenchSize / 2.F - 0.07F)));
    }
    return model;
}

glm::mat4 lecternFromPlacard(float scale) {
    const float grown = std::clamp(scale - 1, 0.F, 0.7F);
    return glm::translate(glm::vec3(0, 0.92F + 0.55F * grown, 0.02F + 0.015F * grown)) *
           glm::rotate(glm::radians(44 * grown - 42), glm::vec3(1, 0, 0));
}

show::Model makeLectern(float scale) {
    const glm::mat4 placard = lecternFromPlacard(scale);
    show::Model model;
    model.join(mould(glm::vec2(0.011F),
                     {{0.1F, 0}, {0.1F, 0.012F}, {0.02F, 0.02F}, {0, 0.06F}, {0, placard[3].y - 0.01F}}, kBronze));
    model.join(board(scale), placard * upright());
    return model;
}

show::Model makeFrame(glm::vec2 halfOpening) {
    constexpr float kW = kFrameWidth;
    constexpr int kPieces = 5;  // A moving picture shades the gilding for each vertex.
    show::Model model;
    model.join(mould(halfOpening,
                     {{0, -kHangingDepth, 0.3F},
                      {0.85F * kW, -kHangingDepth, 0.3F},
                      {kW, 0.02F, 0.8F},
                      {kW, 0.045F},
                      {0.92F * kW, 0.06F},
                      {0.8F * kW, 0.06F},
                      {0.72F * kW, 0.045F, 0.5F},
                      {0.55F * kW, 0.022F, 0.75F},
                      {0.3F * kW, 0.012F, 0.8F},
                      {0.24F * kW, 0.012F, 0.3F},
                      {0.2F * kW, 0.024F},
                      {0.1F * kW, 0.024F},
                      {0, 0.006F, 0.8F},
                      {0, -kHangingDepth, 0.3F}},
                     kGilt, kPieces),
               upright());
    // A dark backing, with which the anti-aliased edge of the picture blends.
    const float middle = -std::min(halfOpening.x, halfOpening.y);
    model.join(mould(halfOpening, {{0, -0.01F}, {std::max(middle, -0.06F), -0.01F}}, kBronze), upright());
    return model;
}

show::Model makeStretcher(glm::vec2 halfSize) {
    const float border = std::min({halfSize.x, halfSize.y, 0.06F});
    show::Model model;
    model.join(mould(halfSize, {{0, -kHangingDepth, 0.4F}, {0, -0.01F}, {-border, -0.01F}}, kBronze), upright());
    return model;
}

show::Model makeMirror(glm::vec2 halfOpening) {
    const show::Material silver{
        .name = "silver", .colour = glm::vec3(show::Mirror::kReflectance), .roughness = 0, .metalness = 1};
    show::Model model = makeFrame(halfOpening);
    const float middle = -std::min(halfOpening.x, halfOpening.y);
    model.join(mould(halfOpening, {{0, -0.002F}, {middle, -0.002F}}, silver), upright());
    return model;
}

show::Model makePlacardBoard(float scale) {
    show::Model model;
    model.join(board(scale), upright());
    return model;
}

}  // namespace studio
