#include "scene/gallery.hpp"

#include <algorithm>

namespace scene {

void checkExhibitCount(size_t count, const std::filesystem::path& source) {
    if (count > kMostExhibits) throw base::Error({source}, "more than the limit of 5,000 exhibits");
}

Room Room::numbered(size_t number) {
    constexpr std::array<glm::vec3, 4> kColours{
        {{0.25F, 0.045F, 0.04F}, {0.045F, 0.1F, 0.17F}, {0.06F, 0.14F, 0.085F}, {0.36F, 0.22F, 0.08F}}};
    return {.colour = kColours.at(number % kColours.size())};
}

size_t Gallery::indexOf(const std::string& name, const base::Location& where) const {
    if (const auto index = find(name)) return *index;
    std::vector<std::string> known;
    std::ranges::transform(exhibits, std::back_inserter(known), &Exhibit::name);
    throw base::Error(where, base::unknown("exhibit", name, known));
}

std::optional<size_t> Gallery::find(const std::string& name) const {
    const auto found = std::ranges::find(exhibits, name, &Exhibit::name);
    return found == exhibits.end() ? std::nullopt : std::optional<size_t>(found - exhibits.begin());
}

std::pair<glm::vec3, glm::vec3> Gallery::viewOf(std::optional<size_t> exhibit) const {
    if (exhibit) return {exhibits[*exhibit].viewpoint, exhibits[*exhibit].focus};
    return {entrance, entrance + glm::vec3(0, 0.7F, -11)};
}

std::optional<size_t> Gallery::inView(const Camera& camera) const {
    constexpr float kFurthest = 9;
    std::optional<size_t> best;
    float lowestScore = kFurthest;
    for (size_t i = 0; i < exhibits.size(); ++i) {
        const Box& box = exhibits[i].box;
        if (!box.isWithin(kFurthest, camera.eye)) continue;
        const float distance = box.distanceTo(camera.eye);
        const float miss = box.distanceTo(camera.ahead(glm::distance(box.centre, camera.roundedEye())));
        const float score = distance == 0 ? 0 : distance + 4 * miss;
        if (score >= lowestScore) continue;
        lowestScore = score;
        best = i;
    }
    return best;
}

}  // namespace scene
