#include "player/frame/ray_budget.hpp"

namespace player {

RayBudget::RayBudget(const Quality& quality, float uncovered, const std::vector<Claim>& claims)
    : sparsest_(quality.pixelsPerRay) {
    std::vector<std::pair<float, const Claim*>> ranked;
    float covered = 0;
    float load = 0;
    float demand = 0;
    float mostFocus = 0;
    for (const Claim& claim : claims) {
        const float need = (claim.gathers ? 0.25F : 1) * (claim.thinParts ? 2.F : 1);
        ranked.emplace_back(need * claim.rect.focus() / std::sqrt(claim.rayCost), &claim);
        covered = std::min(covered + claim.rect.area(), 1.F);
        load += claim.rect.area() * claim.rayCost;
        mostFocus = std::max(mostFocus, claim.rect.focus());
        demand += ranked.back().first * claim.rect.area() * claim.rayCost;
    }
    std::ranges::sort(ranked, std::greater());

    const float least = 1 / (sparsest_ * sparsest_);  // rays for each pixel
    float left = least * glm::mix(uncovered, 1.F, covered);
    // Costly works that cover the view would overrun the budget even at the quality's spacing.
    const float sparsest = least / std::clamp(load, 1.F, 2.F);
    int turns = 0;
    // What a work cannot use, because it has a ray for each pixel, goes to the less important ones.
    for (const auto& [importance, claim] : ranked) {
        const float density = std::clamp(left * importance / std::max(demand, 1e-9F), sparsest,
                                         claim->gathers ? std::max(0.25F, least) : 1.F);
        // Under a standing camera, the works far from the middle of the view take turns.
        const bool aside = uncovered > 1 && least < 0.2F && claim->rect.focus() < 0.6F * mostFocus;
        shares_[claim->exhibit] = {1 / std::sqrt(density), aside ? std::optional(turns++ % 2) : std::nullopt};
        left -= (aside ? 0.5F : 1) * density * claim->rect.area() * claim->rayCost;
        demand -= importance * claim->rect.area() * claim->rayCost;
    }
}

}  // namespace player
