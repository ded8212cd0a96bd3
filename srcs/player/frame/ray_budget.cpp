#include "player/frame/ray_budget.hpp"

namespace player {
namespace {

// The share of the budget that is left where the hall fills the view. A standing visitor's hall is drawn already, and
// sharpness then comes before the frame rate.
constexpr float kMovingInHall = 0.58F;
constexpr float kStandingInHall = 1.5F;

}  // namespace

RayBudget::RayBudget(const Quality& quality, bool standing, const std::vector<Claim>& claims)
    : sparsest_(quality.pixelsPerRay) {
    std::vector<std::pair<float, const Claim*>> ranked;
    float covered = 0;
    float demand = 0;
    for (const Claim& claim : claims) {
        // A work that stands unchanged gathers its rays over many frames.
        const float need = (standing && !claim.animated ? 0.25F : 1) * (claim.thinParts ? 2.F : 1);
        ranked.emplace_back(need * claim.rect.focus() / std::sqrt(claim.rayCost), &claim);
        covered = std::min(covered + claim.rect.area(), 1.F);
        demand += ranked.back().first * claim.rect.area() * claim.rayCost;
    }
    std::ranges::sort(ranked, std::greater());

    const float least = 1 / (sparsest_ * sparsest_);  // rays for each pixel
    float left = least * glm::mix(standing ? kStandingInHall : kMovingInHall, 1.F, covered);
    // What a work cannot use, because it has a ray for each pixel, goes to the less important ones.
    for (const auto& [importance, claim] : ranked) {
        const float density = std::clamp(left * importance / std::max(demand, 1e-9F), least, 1.F);
        spacings_[claim->exhibit] = 1 / std::sqrt(density);
        left -= density * claim->rect.area() * claim->rayCost;
        demand -= importance * claim->rect.area() * claim->rayCost;
    }
}

}  // namespace player
