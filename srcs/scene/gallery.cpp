#include "scene/gallery.hpp"

#include <algorithm>
#include <glm/gtc/quaternion.hpp>
#include <glm/gtx/transform.hpp>

#include "scene/model_file.hpp"

namespace scene {

Exhibit::Exhibit(const std::filesystem::path& path) : name(path.stem().string()), title(name), file(path) {
    wishes.where = {path};
    try {
        if (isModelFile(path)) {
            source.kind = glsl::Kind::Model;
            model = std::make_shared<Model>(ModelLoader().load(path));
            return;
        }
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

glm::vec3 Exhibit::halfSize() const {
    if (model) return model->extent.transformed(objectFromModel()).high;
    const float depth = source.kind == glsl::Kind::Window ? 0.1F : 0.01F;
    return source.bounds * (hangs() ? glm::vec3(source.aspect, 1, depth) : glm::vec3(1));
}

glm::mat4 Exhibit::objectFromModel() const {
    const glm::vec3 size = model->extent.high - model->extent.low;
    return glm::mat4_cast(glm::quat(up, kUp)) * glm::scale(glm::vec3(2 / std::max({size.x, size.y, size.z}))) *
           glm::translate(-model->extent.centre());
}

Extent Exhibit::footprint() const {
    Box ground = box;
    ground.halfSize += (hangs() ? glm::vec3(0.7F, 100, 0.1F) : glm::vec3(0.45F, 100, 0.45F)) / box.scale;
    return ground.inWorld();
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

Room Room::numbered(size_t number) {
    constexpr std::array<glm::vec3, 4> kColours{
        {{0.25F, 0.045F, 0.04F}, {0.045F, 0.1F, 0.17F}, {0.06F, 0.14F, 0.085F}, {0.36F, 0.22F, 0.08F}}};
    return {.colour = kColours.at(number % kColours.size())};
}

size_t Gallery::indexOf(const std::string& name, const base::Location& where) const {
    std::vector<std::string> known;
    for (const Exhibit& exhibit : exhibits) {
        if (exhibit.name == name) return known.size();
        known.push_back(exhibit.name);
    }
    throw base::Error(where, base::unknown("exhibit", name, known));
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
