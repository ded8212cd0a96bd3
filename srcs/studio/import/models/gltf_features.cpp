#include "studio/import/models/gltf_features.hpp"

#include <glib.h>

#include "core/error.hpp"
#include "studio/files/files.hpp"
#include "studio/glsl/dialects/host_json.hpp"
#include "studio/media/chunks.hpp"

namespace studio {
namespace {

namespace fs = std::filesystem;
using Json = nlohmann::json;

/// A GLB has its JSON in its first chunk. What is no JSON is left for assimp to refuse.
Json documentIn(const fs::path& file) {
    constexpr size_t kHeader = 20;
    const size_t size = checkedSize(file, 2048);
    const std::string header = readPrefix(file, std::min(size, kHeader));
    const bool binary = header.size() == kHeader && header.starts_with("glTF");
    const size_t end =
        binary ? kHeader + bigEndianAt(std::string{header[15], header[14], header[13], header[12]}, 0) : size;
    return Json::parse(readPrefix(file, std::min(end, size)).substr(binary ? kHeader : 0), nullptr, false);
}

/// Whether one of the object's textures has a transform that names another set of coordinates.
bool overridesCoordinates(const Json& object) {
    return std::ranges::any_of(object, [](const Json& texture) {
        const Json& transform = glsl::partAt(glsl::partAt(texture, "extensions"), "KHR_texture_transform");
        return transform.contains("texCoord") &&
               transform["texCoord"] != (texture.contains("texCoord") ? texture["texCoord"] : Json(0));
    });
}

}  // namespace

bool isGltfFile(const fs::path& file) { return extensionOf(file) == ".gltf" || extensionOf(file) == ".glb"; }

void checkGltfFeatures(const fs::path& file) {
    // The last three change nothing by themselves, and assimp declares two of them in all that it writes.
    static const std::set<std::string> drawn{"KHR_texture_transform",
                                             "KHR_draco_mesh_compression",
                                             "KHR_materials_emissive_strength",
                                             "KHR_binary_glTF",
                                             "KHR_xmp_json_ld",
                                             "FB_ngon_encoding",
                                             "KHR_materials_volume"};
    const Json document = documentIn(file);
    for (const std::string geometry : {"EXT_meshopt_compression", "KHR_meshopt_compression", "KHR_mesh_quantization"}) {
        if (std::ranges::count(glsl::partAt(document, "extensionsRequired"), Json(geometry)) > 0)
            throw core::Error(
                {file}, fmt::format("it needs the extension {}, which is not read; export it without that", geometry));
    }
    std::set<std::string> left;
    for (const char* list : {"extensionsUsed", "extensionsRequired"}) {
        for (const Json& name : glsl::partAt(document, list)) {
            if (name.is_string() && !drawn.contains(name)) left.insert(name.get<std::string>().substr(0, 100));
        }
    }
    if (!glsl::partAt(document, "animations").empty()) left.insert("its animation");
    if (!glsl::partAt(document, "skins").empty()) left.insert("the pose of its skeleton");
    for (const Json& mesh : glsl::partAt(document, "meshes")) {
        for (const Json& primitive : glsl::partAt(mesh, "primitives")) {
            if (primitive.contains("targets")) left.insert("its morph targets");
            if (primitive.contains("mode") && primitive["mode"].is_number() && primitive["mode"] < 4)
                left.insert("its points and lines");
        }
    }
    for (const Json& material : glsl::partAt(document, "materials")) {
        if (material.contains("occlusionTexture")) left.insert("its occlusion maps");
        if (overridesCoordinates(material) || overridesCoordinates(glsl::partAt(material, "pbrMetallicRoughness")))
            left.insert("the texCoord of KHR_texture_transform");
    }
    if (!left.empty())
        core::report(core::describe({file}, "note", fmt::format("it is drawn without {}", fmt::join(left, ", "))));
}

fs::path pathOfUri(const fs::path& written) {
    fs::path path;
    for (const fs::path& step : written) {
        const std::unique_ptr<char, void (*)(void*)> plain(g_uri_unescape_string(step.c_str(), "/"), g_free);
        std::error_code ignored;
        path /= plain && !fs::exists(path / step, ignored) ? fs::path(plain.get()) : step;
    }
    return pathOnDisk(path);
}

}  // namespace studio
