#include "player/frame/ray_budget.hpp"

namespace player {

namespace {

/// For each pace, what the budget is multiplied by where no work covers the view. A work alone keeps the quality's
/// spacing, and a moving hall takes its share. A standing visitor's hall is drawn already, and sharpness then comes
/// before the frame rate.
constexpr std::array kUncovered{0.F, 0.58F, 2.4F};

/// The claims, summed up.
struct Totals {
    float area = 0, load = 0, demand = 0, mostFocus = 0, mostArea = 0;
};

float importanceOf(const RayBudget::Claim& claim) {
    return (claim.gathers ? 0.25F : 1) * (claim.thinParts ? 2.F : 1) * claim.rect.focus() / std::sqrt(claim.rayCost);
}

Totals totalsOf(const std::vector<RayBudget::Claim>& claims) {
    Totals all;
    for (const RayBudget::Claim& claim : claims) {
        const float area = claim.rect.area();
        all = {all.area + area, all.load + area * claim.rayCost,
               all.demand + area * claim.rayCost * importanceOf(claim), std::max(all.mostFocus, claim.rect.focus()),
               std::max(all.mostArea, area)};
    }
    return all;
}

}  // namespace

RayBudget::RayBudget(const Quality& quality, Pace pace, std::vector<Claim> claims) : sparsest_(quality.pixelsPerRay) {
    Totals all = totalsOf(claims);
    const float usual = 1 / (sparsest_ * sparsest_);  // rays for each pixel
    // Below `medium` the frame rate is at stake. Costly works that cover the view then get less than the quality's
    // spacing.
    const bool frugal = sparsest_ > kMedium.pixelsPerRay;
    const float least = usual / std::clamp(all.load, 1.F, frugal ? 2.F : 1.F);
    float left = usual * glm::mix(kUncovered.at(static_cast<size_t>(pace)), 1.F, std::min(all.area, 1.F));
    int turns = 0;

    // What a work cannot use goes to the less important ones.
    std::ranges::sort(claims, {}, [](const Claim& claim) { return std::pair(-importanceOf(claim), claim.exhibit); });
    for (const Claim& claim : claims) {
        const bool glimpse = claim.rect.area() < 0.25F * std::min(all.mostArea, 0.1F);
        const bool aside = pace == Pace::Standing && claim.rect.focus() < 0.6F * all.mostFocus;
        const bool takesTurns = (glimpse || aside || claim.gathered) && frugal;
        const float most = claim.gathers || (aside && !glimpse) ? std::max(0.25F, usual) : 1;
        const float density = std::clamp(left * importanceOf(claim) / std::max(all.demand, 1e-9F), least, most);
        shares_[claim.exhibit] = {1 / std::sqrt(density), takesTurns ? std::optional(turns++ % 2) : std::nullopt};
        left -= (takesTurns ? 0.5F : 1) * density * claim.rect.area() * claim.rayCost;
        all.demand -= importanceOf(claim) * claim.rect.area() * claim.rayCost;
    }
}

}  // namespace player
