#include "show/site.hpp"

#include <cstring>

namespace show {
namespace {

/// Writes values as bytes or reads them back, so that each type lists its fields once. All machines that run the
/// program are little-endian.
class Archive {
public:
    explicit Archive(const EncodeImage& encode) : encode_(&encode) {}
    Archive(std::string bytes, const DecodeImage& decode) : decode_(&decode), bytes_(std::move(bytes)) {}

    bool reads() const { return decode_ != nullptr; }
    std::string take() { return std::move(bytes_); }

    void raw(void* data, size_t size) {
        if (!reads()) {
            bytes_.append(static_cast<const char*>(data), size);
            return;
        }
        if (size > bytes_.size() - at_) throw core::Error("a file of this show is cut off");
        std::copy_n(&bytes_[at_], size, static_cast<char*>(data));
        at_ += size;
    }

    /// A size_t has only 32 bits in the browser.
    size_t number(size_t value) {
        auto narrow = static_cast<uint32_t>(value);
        raw(&narrow, sizeof narrow);
        return narrow;
    }

    template <typename... Values>
    void operator()(Values&... values) {
        (transfer(*this, values), ...);
    }

    /// A string or a vector whose elements have no padding.
    void block(auto& values) {
        values.resize(number(values.size()));
        raw(values.data(), values.size() * sizeof values[0]);
    }

    void image(core::Image& image, bool lossy) {
        std::string file = reads() ? "" : (*encode_)(image, lossy);
        block(file);
        if (reads()) image = (*decode_)(file);
    }

    /// What several values point to is transferred once, by `content`.
    template <typename Value>
    void shared(std::shared_ptr<const Value>& pointer, const auto& content) {
        const size_t index =
            number(std::ranges::find(shared_, pointer.get(), &std::shared_ptr<const void>::get) - shared_.begin());
        if (index == shared_.size()) {
            if (reads()) pointer = std::make_shared<Value>();
            shared_.push_back(pointer);
            content(const_cast<Value&>(*pointer));  // writing changes nothing
        }
        pointer = std::static_pointer_cast<const Value>(shared_.at(index));
    }

private:
    const EncodeImage* encode_ = nullptr;
    const DecodeImage* decode_ = nullptr;
    std::string bytes_;
    size_t at_ = 0;
    std::vector<std::shared_ptr<const void>> shared_{nullptr};
};

template <typename Value>
concept Plain = std::is_arithmetic_v<Value> || std::is_enum_v<Value> || requires { typename Value::length_type; };

/// Numbers, and glm's vectors and matrices.
void transfer(Archive& archive, Plain auto& value) { archive.raw(&value, sizeof value); }
void transfer(Archive& archive, size_t& value) { value = archive.number(value); }
void transfer(Archive& archive, std::string& text) { archive.block(text); }

void transfer(Archive& archive, std::filesystem::path& file) {
    std::string name = file.filename();
    archive(name);
    if (archive.reads()) file = name;
}

template <typename Value>
void transfer(Archive& archive, std::optional<Value>& value) {
    if (archive.number(value ? 1 : 0) == 0) return;
    archive(value ? *value : value.emplace());
}

template <typename Value, size_t Count>
void transfer(Archive& archive, std::array<Value, Count>& values) {
    for (Value& value : values) archive(value);
}

template <typename Value>
void transfer(Archive& archive, std::vector<Value>& values) {
    values.resize(archive.number(values.size()));
    for (Value& value : values) archive(value);
}

void transfer(Archive& archive, std::set<std::string>& words) {
    std::vector list(words.begin(), words.end());
    archive(list);
    words = {list.begin(), list.end()};
}

template <typename Value>
void transfer(Archive& archive, std::map<std::string, Value>& values) {
    std::vector<std::string> keys;
    keys.reserve(values.size());
    for (const auto& [key, value] : values) keys.push_back(key);
    archive(keys);
    for (const std::string& key : keys) archive(values[key]);
}

template <typename Value>
void transfer(Archive& archive, std::shared_ptr<const Value>& pointer) {
    archive.shared(pointer, [&](Value& value) { archive(value); });
}

// A type that gains a field no longer compiles here, until the field is listed.
#define ALL_FIELDS(Type, ...)                      \
    void transfer(Archive& archive, Type& whole) { \
        auto& [__VA_ARGS__] = whole;               \
        archive(__VA_ARGS__);                      \
    }

ALL_FIELDS(core::Aabb, low, high)
ALL_FIELDS(core::Box, halfSize, centre, turn, scale, centreRest)
ALL_FIELDS(Mapping, transform, secondSet, wrap, nearest)
ALL_FIELDS(Room, title, colour, daylight, size, floor, trim, spotlightPools, openSky)
ALL_FIELDS(Mirror, box, turn, room)
ALL_FIELDS(Venue, rooms, mirrors, ownHall, entrance, bloom)
ALL_FIELDS(KeyLight, colour, direction)
ALL_FIELDS(Prop, model, worldFromModel, room, role, exhibit, daylight, occluder, shadowScale)
ALL_FIELDS(Quad, worldFromQuad)
ALL_FIELDS(ContactShadow, placement, aabb, halfSize, reach, darkness)
ALL_FIELDS(Placard, quad, exhibit)
ALL_FIELDS(Inscription, quad, text, room)
ALL_FIELDS(Field, box, exhibit, perturbs, walkIn)
ALL_FIELDS(Hall, props, contactShadows, placards, inscriptions, gates, solids, daylightOnWorks)
ALL_FIELDS(Shot::Pose, eye, target)
ALL_FIELDS(Shot::Ramp, from, to)
ALL_FIELDS(Shot, exhibit, title, caption, seconds, travel, time, ease, path, ramps, rest)
ALL_FIELDS(Requirement, title, proof, exhibit, switchLabel, switched, view, sources)
ALL_FIELDS(Parameter, name, type, label, range, initial)
ALL_FIELDS(Preset, name, values)
ALL_FIELDS(HostUniform, type, name, quantity, supplied)
ALL_FIELDS(Channel, source, buffer, file, standsIn, filter, repeats, flipped, srgb, colourManaged, redOnly, width, line)
ALL_FIELDS(CanvasPass, name, code, dialect, defined, version, function, vertexCode, output, rows, sizeFormulas, rounds,
           bytes, persistent, channels, numberedSamplers, hostUniforms, samplers)
ALL_FIELDS(Adapter, function, colour)
ALL_FIELDS(Framing, centre, bounds, up)
ALL_FIELDS(Place, file, line)
ALL_FIELDS(Shader::Uniform, linkedName, required, initial)
ALL_FIELDS(WebStage, text, uniforms)
ALL_FIELDS(WebShader, vertex, fragment, loops, mayRunOn)
ALL_FIELDS(SiteShow, show, solos, engine, audio)
ALL_FIELDS(SiteVideo, size, stackedAlpha)
ALL_FIELDS(SiteWork, shaders, media, videos)
#undef ALL_FIELDS

// The types below have fields that stay at home.

void transfer(Archive& archive, SourceFile& file) { archive(file.path, file.part); }
void transfer(Archive& archive, Model& model) { archive(model.meshes, model.aabb); }
void transfer(Archive& archive, Tuning& tuning) { archive(tuning.light, tuning.values); }

/// A map that is seen as a colour may be compressed as a photograph is.
void transfer(Archive& archive, Material& material) {
    auto& [name, colour, emission, roughness, metalness, twoSided, colourMap, normalMap, emissionMap, roughnessMap,
           lightMap, mappings, alpha, opacity, cutoff, hidesBackFaces] = material;
    archive(name, colour, emission, roughness, metalness, twoSided, mappings, alpha, opacity, cutoff, hidesBackFaces);
    for (SharedImage* map : {&colourMap, &normalMap, &emissionMap, &roughnessMap, &lightMap}) {
        const bool lossy = (map == &colourMap || map == &emissionMap) && !mappings[0].nearest;
        archive.shared(*map, [&](ImageSource& source) {
            core::Image image = archive.reads() ? core::Image() : source();
            archive.image(image, lossy);
            if (archive.reads()) source = holding(std::move(image));
        });
    }
}

void transfer(Archive& archive, Mesh& mesh) {
    auto& [vertices, indices, material, aabb, plane, lightCacheSize, tree] = mesh;
    archive.block(vertices);
    archive.block(indices);
    archive.block(tree.nodes);
    archive.block(tree.order);
    archive(material, aabb, plane, lightCacheSize);
}

void transfer(Archive& archive, ExhibitSource& source) {
    auto& [kind, title, author, about, bounds, aspect, period, light, denseRays, foot, flame, beat, parameters, presets,
           functions, fixed, warnings, hooks, passes, sound, adapter, distance, framing, parts, files] = source;
    std::string name(kind->name);
    archive(name, bounds, aspect, period, light, denseRays, foot, flame, beat, parameters, presets, functions, hooks,
            passes, sound, adapter, framing);
    kind = &kindNamed(name);
}

void transfer(Archive& archive, Exhibit& exhibit) {
    auto& [name, title, author, about, file, source, model, error, trusted, box, room, walkIn, spotlight, tuning,
           viewpoint, focus, identity] = exhibit;
    archive(name, title, author, about, file, source, model, error, trusted, box, room, walkIn, spotlight, tuning,
            viewpoint, focus);
}

void transfer(Archive& archive, Show& show) {
    archive(static_cast<Venue&>(show), show.title, show.exhibits, show.requirements, show.script, show.hall,
            show.welcome);
}

void transfer(Archive& archive, SiteMedia& site) {
    auto& [layers, count] = site.media;
    if (archive.number(layers.index()) != layers.index()) layers = core::FloatImage();
    archive(count);
    if (auto* floats = std::get_if<core::FloatImage>(&layers)) {
        archive(floats->size);
        archive.block(floats->pixels);
    } else {
        archive.image(std::get<core::Image>(layers), site.lossy);
    }
}

std::string written(auto& value, const EncodeImage& encode) {
    Archive archive(encode);
    archive(value);
    return archive.take();
}

template <typename Value>
Value readFrom(std::string bytes, const DecodeImage& decode) {
    Value value;
    Archive(std::move(bytes), decode)(value);
    return value;
}

}  // namespace

std::string variantName(const ShaderRequest& request) {
    const CanvasPass* pass = request.canvasPass;
    const std::string name = pass == nullptr ? fmt::format("{} {}", request.fragment, fmt::join(request.defined, " "))
                             : pass->output == CanvasPass::Output::Sound
                                 ? "sound"
                                 : std::to_string(pass - request.exhibit->source.passes.data());
    return request.loops == Loops::Reported ? name + " counted" : name;
}

std::string archive(SiteShow site, const EncodeImage& encode) { return written(site, encode); }
std::string archive(SiteWork work, const EncodeImage& encode) { return written(work, encode); }
SiteShow showFromArchive(std::string bytes, const DecodeImage& decode) {
    return readFrom<SiteShow>(std::move(bytes), decode);
}
SiteWork workFromArchive(std::string bytes, const DecodeImage& decode) {
    return readFrom<SiteWork>(std::move(bytes), decode);
}

}  // namespace show
