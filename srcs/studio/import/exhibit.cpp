#include "studio/import/exhibit.hpp"

#include <glm/gtc/quaternion.hpp>

#include "studio/files/files.hpp"
#include "studio/files/mentions.hpp"
#include "studio/glsl/dialects/channels.hpp"
#include "studio/glsl/dialects/shadertoy_export.hpp"
#include "studio/glsl/read_exhibit.hpp"
#include "studio/import/models/model_file.hpp"
#include "studio/import/models/user_model.hpp"
#include "studio/media/image_file.hpp"
#include "studio/media/video_reader.hpp"

namespace studio {
namespace {

namespace fs = std::filesystem;

Exhibit exhibitOf(const fs::path& file, size_t entry, show::ExhibitSource source) {
    Exhibit exhibit;
    exhibit.origin = {file, entry};
    exhibit.index = entry;
    exhibit.file = file;

    exhibit.name = file.stem().string();

    exhibit.author = source.author;

    for (const show::Parameter& parameter : source.parameters) {
        if (parameter.initial) exhibit.tuning.values[parameter.name] = *parameter.initial;
    }
    exhibit.source = std::move(source);
    exhibit.takeHints({.where = {file}});
    return exhibit;
}

/// An unreadable work's kind can only be guessed. Shaders from the web mostly have other extensions than ours.
Exhibit failed(const fs::path& file, const core::Error& fault) {
    show::ExhibitSource source;
    if (extensionOf(file) != ".glsl" && !isModelFile(file)) source.kind = &show::kindNamed("canvas");
    Exhibit exhibit = exhibitOf(file, 0, source);
    exhibit.error = fault.what();
    exhibit.mentioned = filesMentionedBy(file);
    if (!fault.file.empty()) exhibit.source.files.insert(canonicalPath(fault.file));
    return exhibit;
}

}  // namespace

fs::path builtInGallery() { return dataFolder() / "assets/gallery.toml"; }

bool isPictureFile(const fs::path& file) {
    return isReadablePictureName(file) || isForeignPictureName(file) || isReadableVideoName(file);
}

std::vector<Exhibit> Exhibit::allIn(const fs::path& file, const fs::path& common) {
    std::vector<Exhibit> all;
    try {
        if (isModelFile(file)) {
            all.push_back(exhibitOf(file, 0, {}));
            all[0].source.kind = &show::kindNamed("model");
            all[0].model = loadUserModel(file);
            if (extensionOf(file) == ".stl" && isOurExport(file)) all[0].up = {0, 0, 1};
            if (all[0].model) all[0].source.files = all[0].model->files;
        } else if (isPictureFile(file)) {
            all.push_back(exhibitOf(file, 0, glsl::readPicture(file)));
        } else if (extensionOf(file) == ".json") {
            for (auto& source : glsl::readShadertoyExport(file))
                all.push_back(exhibitOf(file, all.size(), std::move(source)));
        } else {
            all.push_back(exhibitOf(file, 0, glsl::readExhibit(file, common)));
        }
    } catch (const core::Error& fault) {
        return {failed(file, fault)};
    }
    return all;
}

std::vector<Exhibit> Exhibit::namedIn(const fs::path& file, const fs::path& common) {
    std::vector<Exhibit> all = allIn(file, common);
    if (all.empty()) return {failed(file, {{file}, "not a Shadertoy export: it has no \"renderpass\""})};
    return all;
}

void Exhibit::takeHints(PlacementHints asked) {
    hints = std::move(asked);
    title = hints.title.value_or(source.title.empty() ? file.stem().string() : source.title);
    about = hints.about.value_or(source.about);
}

bool Exhibit::builtIn() const { return !edited && origin.file == builtInGallery(); }

std::set<fs::path> Exhibit::files() const {
    std::set<fs::path> all = source.files;
    all.insert(file);
    for (const fs::path& each : mentioned) {
        for (int face = 0; face < 6; ++face)
            all.insert(glsl::faceFile(each, face));  // it may be a cubemap's first picture
    }
    if (model) all.merge(model->filesNamed());
    for (const show::CanvasPass* pass : source.allPasses()) {
        for (const auto& [sampler, channel] : pass->channels) {
            const int count = channel.file.empty() ? 0 : channel.source == show::Channel::Source::Cubemap ? 6 : 1;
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
    return glm::mat4_cast(glm::quat(up, core::kUp)) * glm::scale(glm::vec3(2 / std::max({size.x, size.y, size.z}))) *
           glm::translate(-model->aabb.centre());
}

void Exhibit::set(const std::string& parameter, const std::vector<double>& numbers, const core::Location& where) {
    if (!error.empty()) return;
    std::vector<std::string> known;
    for (const show::Parameter& candidate : source.parameters) {
        if (candidate.name == parameter) {
            tuning.values[parameter] = candidate.valueFrom(numbers, where);
            return;
        }
        known.push_back(candidate.name);
    }
    if (const auto fixed = source.fixed.find(parameter); fixed != source.fixed.end()) {
        throw core::Error(
            {file, fixed->second},
            fmt::format("{0} is fixed here, so {1} cannot set it; make it a parameter, a uniform with a value "
                        "such as \"uniform float {0} = 1.0;\"",
                        parameter,
                        where.file.empty() ? "--set" : fmt::format("{}:{}", where.file.string(), where.line)));
    }
    if (known.empty())
        throw core::Error(where, fmt::format("{} has no parameter \"{}\", nor any other", name, parameter));
    throw core::Error(where, fmt::format("for {}: {}", name, core::unknown("parameter", parameter, known)));
}

void Exhibit::choosePreset(const std::string& preset, const core::Location& where) {
    if (!error.empty()) return;
    std::vector<std::string> known;
    for (const show::Preset& candidate : source.presets) {
        known.push_back(candidate.name);
        if (candidate.name != preset) continue;
        for (const auto& [parameter, value] : candidate.values) tuning.values[parameter] = value;
        return;
    }
    if (known.empty()) throw core::Error(where, fmt::format("{} has no preset \"{}\", nor any other", name, preset));
    throw core::Error(where, fmt::format("for {}: {}", name, core::unknown("preset", preset, known)));
}

}  // namespace studio
