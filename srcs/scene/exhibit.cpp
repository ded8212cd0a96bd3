#include "scene/exhibit.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <glm/gtc/quaternion.hpp>
#include <glm/gtx/transform.hpp>

#include "base/files.hpp"
#include "base/media/video_reader.hpp"
#include "glsl/dialects/shadertoy_export.hpp"
#include "scene/assets/model_file.hpp"
#include "scene/assets/user_model.hpp"

namespace scene {
namespace {

namespace fs = std::filesystem;

Exhibit exhibitOf(const fs::path& file, size_t entry, glsl::ExhibitSource source) {
    Exhibit exhibit;
    exhibit.origin = {file, entry};
    exhibit.file = file;
    exhibit.hints.where = {file};
    exhibit.name = file.stem().string();
    exhibit.title = source.title.empty() ? exhibit.name : source.title;
    exhibit.author = source.author;
    exhibit.about = source.about;
    for (const glsl::Parameter& parameter : source.parameters) {
        if (parameter.initial) exhibit.tuning.values[parameter.name] = *parameter.initial;
    }
    exhibit.source = std::move(source);
    return exhibit;
}

/// Its kind can only be guessed. Shaders from the web mostly have other extensions than ours.
Exhibit failed(const fs::path& file, const base::Error& fault) {
    glsl::ExhibitSource source;
    if (base::extensionOf(file) != ".glsl" && !isModelFile(file)) source.kind = &glsl::kindNamed("canvas");
    Exhibit exhibit = exhibitOf(file, 0, source);
    exhibit.error = fault.what();
    if (!fault.file.empty()) exhibit.source.files.insert(base::canonicalPath(fault.file));
    return exhibit;
}

}  // namespace

glm::mat4 Slice::objectFromSlice(const Box& box) const {
    const glm::mat3 half(glm::scale(box.halfSize));
    const glm::vec3 across = kReach * half[axis == 0 ? 2 : 0];
    const glm::vec3 up = kReach * half[axis == 1 ? 2 : 1];
    return {{across, 0}, {up, 0}, {half[axis], 0}, {offset * half[axis], 1}};
}

fs::path builtInGallery() { return base::dataFolder() / "assets/gallery.toml"; }

bool isPictureFile(const fs::path& file) {
    return base::isPictureName(file) || base::isReadableVideoName(file) || base::extensionOf(file) == ".gif";
}

std::vector<Exhibit> Exhibit::allIn(const fs::path& file, const fs::path& common) {
    std::vector<Exhibit> all;
    try {
        if (isModelFile(file)) {
            all.push_back(exhibitOf(file, 0, {}));
            all[0].source.kind = &glsl::kindNamed("model");
            all[0].model = loadUserModel(file);
            if (all[0].model) all[0].source.files = all[0].model->files;
        } else if (isPictureFile(file)) {
            all.push_back(exhibitOf(file, 0, glsl::readPicture(file)));
        } else if (base::extensionOf(file) == ".json") {
            for (auto& source : glsl::readShadertoyExport(file))
                all.push_back(exhibitOf(file, all.size(), std::move(source)));
        } else {
            all.push_back(exhibitOf(file, 0, glsl::readExhibit(file, common)));
        }
    } catch (const base::Error& fault) {
        return {failed(file, fault)};
    }
    return all;
}

std::vector<Exhibit> Exhibit::namedIn(const fs::path& file, const fs::path& common) {
    std::vector<Exhibit> all = allIn(file, common);
    if (all.empty()) return {failed(file, {{file}, "not a Shadertoy export: it has no \"renderpass\""})};
    return all;
}

bool Exhibit::builtIn() const { return !edited && origin.file == builtInGallery(); }

std::set<fs::path> Exhibit::files() const {
    std::set<fs::path> all = source.files;
    all.insert(file);
    for (const glsl::CanvasPass* pass : source.passesInUse()) {
        for (const auto& [sampler, channel] : pass->channels) {
            const int count = channel.file.empty() ? 0 : channel.source == glsl::Channel::Source::Cubemap ? 6 : 1;
            for (int face = 0; face < count; ++face) all.insert(glsl::faceFile(channel.file, face));
        }
    }
    return all;
}

glm::vec3 Exhibit::halfSize() const {
    if (model) return model->aabb.transformed(objectFromModel()).high;
    return source.bounds * glm::vec3(hangs() ? source.aspect : 1, 1, kind().depth);
}

glm::mat4 Exhibit::objectFromModel() const {
    const glm::vec3 size = model->aabb.high - model->aabb.low;
    return glm::mat4_cast(glm::quat(up, kUp)) * glm::scale(glm::vec3(2 / std::max({size.x, size.y, size.z}))) *
           glm::translate(-model->aabb.centre());
}

Aabb Exhibit::footprint() const {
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
    if (const auto fixed = source.fixed.find(parameter); fixed != source.fixed.end()) {
        throw base::Error(
            {file, fixed->second},
            fmt::format("{0} is fixed here, so {1} cannot set it; make it a parameter, a uniform with a value "
                        "such as \"uniform float {0} = 1.0;\"",
                        parameter,
                        where.file.empty() ? "--set" : fmt::format("{}:{}", where.file.string(), where.line)));
    }
    if (known.empty())
        throw base::Error(where, fmt::format("{} has no parameter \"{}\", nor any other", name, parameter));
    throw base::Error(where, fmt::format("for {}: {}", name, base::unknown("parameter", parameter, known)));
}

void Exhibit::choosePreset(const std::string& preset, const base::Location& where) {
    if (!error.empty()) return;
    std::vector<std::string> known;
    for (const glsl::Preset& candidate : source.presets) {
        known.push_back(candidate.name);
        if (candidate.name != preset) continue;
        for (const auto& [parameter, value] : candidate.values) tuning.values[parameter] = value;
        return;
    }
    if (known.empty()) throw base::Error(where, fmt::format("{} has no preset \"{}\", nor any other", name, preset));
    throw base::Error(where, fmt::format("for {}: {}", name, base::unknown("preset", preset, known)));
}

}  // namespace scene
