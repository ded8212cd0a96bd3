#include "scene/gallery.hpp"

#include <algorithm>

namespace scene {

Exhibit::Exhibit(const std::filesystem::path& path) : name(path.stem().string()), title(name), file(path) {
    wishes.where = {path};
    try {
        source = glsl::parseExhibit(glsl::readShader(path));
    } catch (const base::Error& fault) {
        error = fault.what();
        return;
    }
    title = source.title;
    about = source.about;
    for (const glsl::Parameter& parameter : source.parameters) {
        if (parameter.initial) tuning.values[parameter.name] = *parameter.initial;
    }
}

void Exhibit::set(const std::string& parameter, const std::vector<double>& numbers, const base::Location& where) {
    if (!error.empty()) return;
    std::vector<std::string> known;
    for (const glsl::Parameter& candidate : source.parameters) {
        if (candidate.name == parameter) {
            tuning.values[parameter] = candidate.valueFrom(numbers, where);
            return;
        }
        known.push_back(candidate.name);
    }
    throw base::Error(where, base::unknown(name + " parameter", parameter, known));
}

size_t Gallery::indexOf(const std::string& name) const {
    std::vector<std::string> known;
    for (const Exhibit& exhibit : exhibits) {
        if (exhibit.name == name) return known.size();
        known.push_back(exhibit.name);
    }
    throw base::Error(base::unknown("exhibit", name, known));
}

std::optional<size_t> Gallery::inView(const Camera& camera) const {
    constexpr float kFurthest = 9;
    std::optional<size_t> best;
    float lowestScore = kFurthest;
    for (size_t i = 0; i < exhibits.size(); ++i) {
        const Box& box = exhibits[i].box;
        const float distance = box.distanceTo(camera.eye);
        const float miss = box.distanceTo(camera.eye + camera.forward() * glm::distance(box.centre, camera.eye));
        const float score = distance == 0 ? 0 : distance + 4 * miss;
        if (score >= lowestScore) continue;
        lowestScore = score;
        best = i;
    }
    return best;
}

}  // namespace scene
