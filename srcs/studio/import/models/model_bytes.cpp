#include "studio/import/models/model_bytes.hpp"

#include <cstring>

#include "core/error.hpp"

namespace studio {
namespace {

struct Writer {
    std::string bytes;

    void raw(const void* data, size_t size) { bytes.append(static_cast<const char*>(data), size); }
};

struct Reader {
    std::string_view rest;

    void raw(void* data, size_t size) {
        if (size > rest.size()) throw core::Error("a model was cut off on its way from the loader");
        if (size > 0) std::memcpy(data, rest.data(), size);
        rest.remove_prefix(size);
    }
};

// Each of these writes or reads, by the stream that it is given.

template <typename Stream, typename... Plain>
void values(Stream& stream, Plain&... each) {
    (stream.raw(&each, sizeof each), ...);
}

template <typename Stream, typename List>
void length(Stream& stream, List& list) {
    size_t size = list.size();
    values(stream, size);
    list.resize(size);
}

template <typename Stream, typename List>
void plainList(Stream& stream, List& list) {
    length(stream, list);
    stream.raw(list.data(), list.size() * sizeof(typename List::value_type));
}

/// Materials share their images, so each travels once, and is named by its number from then on.
template <typename Stream>
void image(Stream& stream, show::SharedImage& map, std::vector<show::SharedImage>& known) {
    size_t number = std::ranges::find(known, map) - known.begin();
    values(stream, number);
    if (number == known.size()) {
        core::Image copy = map ? (*map)() : core::Image();
        values(stream, copy.size);
        plainList(stream, copy.pixels);
        known.push_back(map ? map : std::make_shared<show::ImageSource>(show::holding(std::move(copy))));
    }
    map = known.at(number);
}

template <typename Stream>
void transfer(Stream& stream, show::Model& model) {
    values(stream, model.aabb);
    std::vector<std::string> files(model.files.begin(), model.files.end());
    length(stream, files);
    for (std::string& file : files) plainList(stream, file);
    model.files = {files.begin(), files.end()};

    length(stream, model.textures);
    for (show::TextureName& texture : model.textures) {
        plainList(stream, texture.written);
        plainList(stream, texture.file);
        values(stream, texture.drawn);
    }

    length(stream, model.drawnTextures);
    for (std::string& file : model.drawnTextures) plainList(stream, file);

    std::vector<show::SharedImage> known{nullptr};
    length(stream, model.meshes);
    for (show::Mesh& mesh : model.meshes) {
        show::Material& surface = mesh.material;
        plainList(stream, mesh.vertices);
        plainList(stream, mesh.indices);
        plainList(stream, mesh.tree.nodes);
        plainList(stream, mesh.tree.order);
        plainList(stream, surface.name);
        values(stream, mesh.aabb, surface.colour, surface.emission, surface.roughness, surface.metalness,
               surface.twoSided, surface.mappings, surface.alpha, surface.opacity, surface.cutoff,
               surface.hidesBackFaces);
        for (show::SharedImage* map :
             {&surface.colourMap, &surface.normalMap, &surface.emissionMap, &surface.roughnessMap, &surface.lightMap})
            image(stream, *map, known);
    }
}

}  // namespace

std::string bytesOf(show::Model model) {
    Writer writer;
    transfer(writer, model);
    return std::move(writer.bytes);
}

show::Model modelFrom(std::string_view bytes) {
    Reader reader{bytes};
    show::Model model;
    transfer(reader, model);
    return model;
}

}  // namespace studio
