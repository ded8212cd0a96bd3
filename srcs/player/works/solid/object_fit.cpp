#include "player/works/solid/object_fit.hpp"

#include <glm/gtc/quaternion.hpp>

namespace player {
namespace {

/// No scale is a round number, at which a field that repeats would alias with the grid.
constexpr std::array kScales{259.F, 65.3F, 32.7F, 16.3F, 8.21F, 4.13F, 2.07F, 1.03F, 0.257F};

float halfSideOf(const core::Aabb& box) {
    const glm::vec3 size = box.high - box.low;
    return std::max({size.x, size.y, size.z}) / 2;
}

class Fitter {
public:
    Fitter(const FieldProbe& probe, glm::vec3 up)
        : probe_(probe),
          turning_(glm::mat3_cast(up.y < 0 ? glm::quat(0, 0, 0, 1) : glm::quat(glm::vec3(0, 1, 0), up))) {}

    bool hasGround() { return surveyAt(kScales[2]).ground || surveyAt(kScales[5]).ground; }

    /// First an object that is all there is; then one that stands free of its surroundings; and then a section.
    ObjectFit run() {
        for (const float scale : kScales) {
            const Survey& found = surveyAt(scale);
            if (found.objects.cells == 0 || found.objects.cut > 0) continue;
            if (const auto fit = closingIn(found)) return *fit;
        }
        const Survey* best = nullptr;
        for (const float scale : kScales) {
            const Survey& found = surveyAt(scale);
            const bool substantial =
                found.objects.cells > 60 + found.objects.cut / 30 && found.grid.shares().open > 0.5F;
            if (substantial && (best == nullptr || found.objects.cells > best->objects.cells)) best = &found;
        }
        const auto fit = best != nullptr ? closingIn(*best) : std::nullopt;
        return fit ? *fit : section();
    }

    ObjectFit at(glm::vec3 centreInField, float bounds) const {
        const glm::vec3 centre = centreInField * turning_;
        const FieldGrid grid = sample(centre, 1.4F * bounds);
        return {turning_, centre, bounds, grid.ground(), grid.steepness()};
    }

private:
    struct Survey {
        FieldGrid grid;
        std::optional<Ground> ground;
        FieldGrid::Objects objects;
    };

    FieldGrid sample(glm::vec3 centre, float bounds) const {
        FieldGrid grid{centre, bounds};
        grid.distances =
            probe_(glm::mat4(turning_) * glm::translate(grid.pointOf({})) * glm::scale(glm::vec3(grid.cell())));
        return grid;
    }

    /// A ground that was found from farther away still counts, if it is level on this scale.
    Survey surveyOf(glm::vec3 centre, float bounds, const std::optional<Ground>& earlier) const {
        Survey made{sample(centre, bounds), {}, {}};
        made.ground = made.grid.ground();
        if (!made.ground && earlier && earlier->roughness < made.grid.cell()) made.ground = earlier;
        made.objects = made.grid.objectsOver(made.ground);
        return made;
    }

    const Survey& surveyAt(float scale) {
        if (!surveys_.contains(scale)) surveys_.emplace(scale, surveyOf({}, scale, {}));
        return surveys_.at(scale);
    }

    /// Probes again round the objects, until they fill the grid. Nothing if they turn out to be part of something
    /// larger.
    std::optional<ObjectFit> closingIn(Survey found) const {
        constexpr int kMostRounds = 6;
        for (int round = 0; round < kMostRounds; ++round) {
            const core::Aabb loose = found.objects.loose;
            const float bounds = 1.15F * halfSideOf(loose);
            if (bounds > 0.8F * found.grid.bounds) break;
            found = surveyOf(loose.centre(), bounds, found.ground);
            if (found.objects.cells == 0) return std::nullopt;
        }
        const float cell = found.grid.cell();
        core::Aabb box{found.objects.tight.low - cell * glm::vec3(0.6F, 0.2F, 0.6F),
                       found.objects.tight.high + 0.6F * cell};
        if (found.ground && box.low.y < found.ground->height + 1.5F * cell) box.low.y = found.ground->height;
        const float bounds = std::max(halfSideOf(box), cell);
        return ObjectFit{turning_,
                         {box.centre().x, box.low.y + bounds, box.centre().z},
                         bounds,
                         found.ground,
                         found.grid.steepness()};
    }

    /// The best has a few features, which are well resolved and can be seen from outside.
    static float faultOf(const FieldGrid& grid, const FieldGrid::Shares& shares) {
        constexpr float kBestSurface = 0.11F;
        if (shares.surface == 0) return std::numeric_limits<float>::infinity();
        return std::abs(std::log(shares.surface / kBestSurface)) + 2 * std::max(shares.solid - 0.6F, 0.F) +
               6 * std::max(0.45F - shares.open, 0.F) + 5 * std::max(0.35F - shares.visible, 0.F) +
               0.2F * std::abs(std::log(grid.bounds / 3));
    }

    /// What is closed, as a tunnel or a room is, is also tried cut open from above and from the front.
    ObjectFit section() {
        ObjectFit best{.fieldFromUpright = turning_, .found = false};
        float leastFault = std::numeric_limits<float>::max();
        const auto judge = [&](const FieldGrid& grid) {
            const FieldGrid::Shares shares = grid.shares();
            if (const float fault = faultOf(grid, shares); fault < leastFault) {
                leastFault = fault;
                best = {turning_, grid.centre, grid.bounds, {}, grid.steepness()};
            }
            return shares;
        };
        for (const float scale : std::span(kScales).subspan(1)) {
            const FieldGrid::Shares whole = judge(surveyAt(scale).grid);
            if (whole.solid < 0.1F || whole.visible > 0.35F || whole.open < 0.2F) continue;
            judge(sample({0, -0.9F * scale, 0}, scale));
            judge(sample({0, 0, -0.9F * scale}, scale));
        }
        return best;
    }

    const FieldProbe& probe_;
    glm::mat3 turning_;
    std::map<float, Survey> surveys_;  // about the origin, by scale
};

/// Up is away from the ground, if there is one.
ObjectFit fitUpright(const FieldProbe& probe, const std::optional<glm::vec3>& up) {
    Fitter usual(probe, up.value_or(glm::vec3(0, 1, 0)));
    if (up || usual.hasGround()) return usual.run();
    for (const glm::vec3 other : {glm::vec3(0, 0, 1), glm::vec3(0, -1, 0)}) {
        if (Fitter turned(probe, other); turned.hasGround()) return turned.run();
    }
    return usual.run();
}

}  // namespace

ObjectFit fitObject(const FieldProbe& probe, const show::Framing& given) {
    ObjectFit fit = given.bounds ? Fitter(probe, given.up.value_or(glm::vec3(0, 1, 0)))
                                       .at(given.centre.value_or(glm::vec3(0)), *given.bounds)
                                 : fitUpright(probe, given.up);
    if (given.centre) fit.centre = *given.centre * fit.fieldFromUpright;
    // A true distance measures a little over 1, where differences span a crease.
    fit.steepness = std::clamp(fit.steepness / 1.15F, 1.F, 4.F);
    return fit;
}

}  // namespace player
