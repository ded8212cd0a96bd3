#include "studio/import/models/model_material.hpp"

#include <strings.h>

#include "core/error.hpp"
#include "studio/files/files.hpp"
#include "studio/import/models/gltf_features.hpp"
#include "studio/media/image_file.hpp"

namespace studio {
namespace {

namespace fs = std::filesystem;

/// Resolves a path without regard to case, as Windows does. Empty if there is no such file, and then `searched` gets
/// the folder in which the way ended.
fs::path follow(fs::path place, fs::path::iterator step, const fs::path::iterator& end, std::set<fs::path>& searched) {
    std::error_code ignored;
    for (; step != end; ++step) {
        fs::path next = pathOfUri(place / *step);
        if (!fs::exists(next, ignored)) {
            for (const auto& entry : fs::directory_iterator(place, ignored)) {
                if (strcasecmp(entry.path().filename().c_str(), step->c_str()) == 0) next = entry.path();
            }
        }
        if (!fs::exists(next, ignored)) {
            if (place != place.root_path()) searched.insert(place);
            return {};
        }
        place = next;
    }
    return fs::is_regular_file(place, ignored) ? place : fs::path();
}

/// A path is relative to the material file that names it, or else to the model. It often starts on its author's disk,
/// so ever shorter suffixes of it are tried.
fs::path findTexture(const MaterialReader& reader, std::string spelling, std::set<fs::path>& searched) {
    std::ranges::replace(spelling, '\\', '/');
    const fs::path written = spelling;
    std::vector<fs::path> folders;
    for (const fs::path& file : reader.files) {
        if (extensionOf(file) == ".mtl") folders.push_back(file.parent_path());
    }
    folders.push_back(fs::absolute(reader.file).parent_path());
    for (auto start = written.begin(); start != written.end(); ++start) {
        for (const fs::path& folder : folders) {
            if (fs::path found = follow(folder, start, written.end(), searched); !found.empty()) return found;
        }
    }
    return {};
}

/// assimp 6 puts the folder of an OBJ's material file before each texture's name, an absolute one too.
std::string asWritten(const MaterialReader& reader, const aiString& given) {
    std::string name = given.C_Str();
    for (size_t at = 0; at < name.size(); at = std::min(name.find_first_of("/\\", at), name.size()) + 1) {
        for (const char space : {' ', '\t'}) {
            if (reader.materialFiles.find(space + name.substr(at)) != std::string::npos) return name.substr(at);
        }
    }
    return name;
}

core::Image decode(const aiTexture& texture, const fs::path& model) {
    if (texture.mHeight == 0)
        return decodeImage({reinterpret_cast<const char*>(texture.pcData), texture.mWidth}, model);
    core::Image image({texture.mWidth, texture.mHeight});
    std::transform(texture.pcData, texture.pcData + image.pixels.size(), image.pixels.begin(),
                   [](const aiTexel& texel) { return glm::u8vec4(texel.r, texel.g, texel.b, texel.a); });
    return image;
}

show::SharedImage readMap(const MaterialReader& reader, const aiMaterial& material, aiTextureType type) {
    aiString name;
    if (material.GetTexture(type, 0, &name) != AI_SUCCESS || name.length == 0) return nullptr;
    const std::string written = asWritten(reader, name);
    const aiTexture* embedded = reader.source.GetEmbeddedTexture(name.C_Str());
    std::set<fs::path> searched;
    const fs::path found = embedded != nullptr ? fs::path() : findTexture(reader, written, searched);
    if (found.empty()) reader.files.merge(searched);
    if (!found.empty()) reader.drawn.push_back(found);

    const auto [entry, isNew] =
        reader.images.try_emplace(found.empty() ? fs::path(reader.file) += ":" + written : found);
    if (!isNew) return entry->second;
    if (embedded == nullptr && found.empty()) {
        core::warn({reader.file}, fmt::format("cannot find the texture \"{}\"; put it beside the model", written));
        return nullptr;
    }
    try {
        entry->second = std::make_shared<show::ImageSource>(
            reader.baked ? [found] { return loadImage(found); }
                         : show::holding(embedded != nullptr ? decode(*embedded, reader.file) : loadImage(found)));
    } catch (const core::Error& fault) {
        const std::string words = fault.what();
        core::warn({reader.file}, fmt::format("cannot read the texture \"{}\": {}", written,
                                              words.substr(words.rfind("error: ") + 7)));
    }
    return entry->second;
}

/// assimp has turned glTF's transform into one about the middle of a map whose V runs upwards. This turns it back.
glm::mat3x2 gltfTransformOf(const aiUVTransform& given) {
    const float cosine = std::cos(given.mRotation), sine = -std::sin(given.mRotation);
    const glm::vec2 scale(given.mScaling.x, given.mScaling.y);
    const glm::vec2 offset(given.mTranslation.x - 0.5F * scale.x * (1 - cosine + sine),
                           0.5F * scale.y * (sine + cosine - 1) + 1 - scale.y - given.mTranslation.y);
    return {scale.x * glm::vec2(cosine, -sine), scale.y * glm::vec2(sine, cosine), offset};
}

show::Mapping gltfMappingOf(const aiMaterial& material, aiTextureType type) {
    constexpr int kNearest = 9728;
    const auto number = [&](const char* key, int otherwise) {
        material.Get(key, type, 0, otherwise);
        return otherwise;
    };
    const auto wrap = [&](const char* key) {
        using enum show::Mapping::Wrap;
        const int mode = number(key, aiTextureMapMode_Wrap);
        return mode == aiTextureMapMode_Clamp ? Clamp : mode == aiTextureMapMode_Mirror ? Mirror : Repeat;
    };
    show::Mapping mapping{.secondSet = number(_AI_MATKEY_UVWSRC_BASE, 0) > 0,
                          .wrap = {wrap(_AI_MATKEY_MAPPINGMODE_U_BASE), wrap(_AI_MATKEY_MAPPINGMODE_V_BASE)},
                          .nearest = number("$tex.mappingfiltermag", 0) == kNearest};
    if (aiUVTransform given; material.Get(AI_MATKEY_UVTRANSFORM(type, 0), given) == AI_SUCCESS)
        mapping.transform = gltfTransformOf(given);
    return mapping;
}

/// All that only glTF says of a material.
void readGltfParts(const MaterialReader& reader, const aiMaterial& material, show::Material& surface) {
    using enum show::Material::Alpha;
    // Older versions of assimp have the map of roughness and metalness under no type of its own.
    const aiTextureType roughness = material.GetTextureCount(aiTextureType_DIFFUSE_ROUGHNESS) > 0
                                        ? aiTextureType_DIFFUSE_ROUGHNESS
                                        : aiTextureType_UNKNOWN;
    surface.roughnessMap = readMap(reader, material, roughness);
    for (size_t i = 0;
         const aiTextureType type : {aiTextureType_DIFFUSE, aiTextureType_NORMALS, aiTextureType_EMISSIVE, roughness})
        surface.mappings.at(i++) = gltfMappingOf(material, type);

    float strength = 1;
    material.Get("$mat.emissiveIntensity", 0, 0, strength);
    surface.emission *= strength;
    aiString mode;
    material.Get("$mat.gltf.alphaMode", 0, 0, mode);
    surface.alpha = mode == aiString("MASK") ? Mask : mode == aiString("BLEND") ? Blend : Opaque;
    if (surface.alpha == Opaque) return;
    aiColor4D colour(1);
    int doubleSided = 0;
    material.Get(AI_MATKEY_COLOR_DIFFUSE, colour);
    material.Get("$mat.gltf.alphaCutoff", 0, 0, surface.cutoff);
    material.Get(AI_MATKEY_TWOSIDED, doubleSided);
    surface.opacity = colour.a;
    surface.hidesBackFaces = doubleSided == 0;
}

}  // namespace

show::Material MaterialReader::read(unsigned index) const {
    const aiMaterial& material = *source.mMaterials[index];
    show::Material surface{.name = material.GetName().C_Str(),
                           .twoSided = !baked,
                           .colourMap = readMap(*this, material, aiTextureType_DIFFUSE),
                           .normalMap = readMap(*this, material, aiTextureType_NORMALS),
                           .emissionMap = readMap(*this, material, aiTextureType_EMISSIVE),
                           .lightMap = baked ? readMap(*this, material, aiTextureType_LIGHTMAP) : nullptr};
    aiColor3D colour;
    if (material.Get(AI_MATKEY_COLOR_DIFFUSE, colour) == AI_SUCCESS) surface.colour = {colour.r, colour.g, colour.b};
    if (material.Get(AI_MATKEY_COLOR_EMISSIVE, colour) == AI_SUCCESS) surface.emission = {colour.r, colour.g, colour.b};
    if (!surface.emissionMap && material.GetTextureCount(aiTextureType_EMISSIVE) > 0) surface.emission = {};

    if (isGltfFile(file) && !baked) readGltfParts(*this, material, surface);

    // Only glTF multiplies a texture by the colour. Its factors of roughness and metalness mean nothing without a map
    // that they are to scale.
    const bool physical = material.Get(AI_MATKEY_BASE_COLOR, colour) == AI_SUCCESS;
    if (!physical) surface.colour = surface.colourMap ? glm::vec3(0.9F) : glm::min(surface.colour, kWhitestPaint);
    if (physical && (surface.roughnessMap || material.GetTextureCount(aiTextureType_DIFFUSE_ROUGHNESS) == 0)) {
        material.Get(AI_MATKEY_ROUGHNESS_FACTOR, surface.roughness);
        material.Get(AI_MATKEY_METALLIC_FACTOR, surface.metalness);
    }
    return surface;
}

std::string textOfMaterialFiles(const std::set<fs::path>& files) {
    std::string text;
    for (const fs::path& file : files) text += extensionOf(file) == ".mtl" && isFile(file) ? readBytes(file, 2048) : "";
    return text;
}

std::vector<show::TextureName> MaterialReader::textureNames() const {
    std::set<std::string> names;
    for (const aiMaterial* material : std::span(source.mMaterials, source.mNumMaterials)) {
        for (const aiMaterialProperty* property : std::span(material->mProperties, material->mNumProperties)) {
            aiString name;
            if (property->mKey == aiString(_AI_MATKEY_TEXTURE_BASE) &&
                material->Get(_AI_MATKEY_TEXTURE_BASE, property->mSemantic, property->mIndex, name) == AI_SUCCESS &&
                name.length > 0 && source.GetEmbeddedTexture(name.C_Str()) == nullptr)
                names.insert(asWritten(*this, name));
        }
    }
    std::vector<show::TextureName> all;
    for (std::set<fs::path> searched; const std::string& name : names) {
        const fs::path found = findTexture(*this, name, searched);
        all.push_back({name, found, images.contains(found)});
    }
    return all;
}

}  // namespace studio
