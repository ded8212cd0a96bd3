#include "studio/film/spherical.hpp"

#include <fstream>

#include "core/error.hpp"
#include "studio/media/chunks.hpp"

namespace studio {
namespace {

using namespace std::string_literals;

std::string photoSphereXmp(glm::ivec2 size) {
    return fmt::format(
        R"(<x:xmpmeta xmlns:x="adobe:ns:meta/"><rdf:RDF xmlns:rdf="http://www.w3.org/1999/02/22-rdf-syntax-ns#">)"
        R"(<rdf:Description rdf:about="" xmlns:GPano="http://ns.google.com/photos/1.0/panorama/" )"
        R"(GPano:ProjectionType="equirectangular" GPano:UsePanoramaViewer="True" )"
        R"(GPano:FullPanoWidthPixels="{0}" GPano:FullPanoHeightPixels="{1}" )"
        R"(GPano:CroppedAreaImageWidthPixels="{0}" GPano:CroppedAreaImageHeightPixels="{1}" )"
        R"(GPano:CroppedAreaLeftPixels="0" GPano:CroppedAreaTopPixels="0"/></rdf:RDF></x:xmpmeta>)",
        size.x, size.y);
}

}  // namespace

std::string withPhotoSphere(std::string picture, glm::ivec2 size) {
    if (picture.starts_with("\x89PNG")) {
        constexpr size_t kAfterHeader = 33;
        picture.insert(kAfterHeader, pngChunk("iTXtXML:com.adobe.xmp\0\0\0\0\0"s + photoSphereXmp(size)));
    } else if (picture.starts_with("\xFF\xD8")) {
        const std::string segment = "http://ns.adobe.com/xap/1.0/\0"s + photoSphereXmp(size);
        const size_t afterJfif = 4 + bigEndianAt(picture, 4, 2);
        picture.insert(afterJfif, jpegSegment(0xE1, segment));
    }
    return picture;
}

std::string sphericalVideoXml() {
    return R"(<?xml version="1.0"?><rdf:SphericalVideo xmlns:rdf="http://www.w3.org/1999/02/22-rdf-syntax-ns#" )"
           R"(xmlns:GSpherical="http://ns.google.com/videos/1.0/spherical/">)"
           "<GSpherical:Spherical>true</GSpherical:Spherical><GSpherical:Stitched>true</GSpherical:Stitched>"
           "<GSpherical:StitchingSoftware>ShaderPixel</GSpherical:StitchingSoftware>"
           "<GSpherical:ProjectionType>equirectangular</GSpherical:ProjectionType></rdf:SphericalVideo>";
}

/// Each box starts with its length and its name. A length of 1 means that a longer one follows.
void markSphericalMp4(const std::filesystem::path& file, const std::filesystem::path& name) {
    std::fstream video(file, std::ios::binary | std::ios::in | std::ios::out);
    std::string header(16, '\0');
    std::streamoff start = 0;
    while (video.seekg(start).read(header.data(), 16) && header.substr(4, 4) != "moov" && bigEndianAt(header, 0) != 0) {
        const uint64_t length = bigEndianAt(header, 0);
        start += static_cast<std::streamoff>(length == 1 ? bigEndianAt(header, 8, 8) : length);
    }
    if (!video || header.substr(4, 4) != "moov") throw core::Error({name}, "ffmpeg has written no index into it");
    std::string index(bigEndianAt(header, 0), '\0');
    video.seekg(start).read(index.data(), std::ssize(index));
    size_t track = 8;
    while (index.substr(track + 4, 4) != "trak") track += bigEndianAt(index, track);

    const std::string box =
        "uuid\xFF\xCC\x82\x63\xF8\x55\x4A\x93\x88\x14\x58\x7A\x02\x52\x1F\xDD" + sphericalVideoXml();
    index.insert(track + bigEndianAt(index, track), bigEndian(box.size() + 4) + box);
    for (const size_t parent : {size_t{0}, track})
        index.replace(parent, 4, bigEndian(bigEndianAt(index, parent) + box.size() + 4));
    if (!(video.seekp(start) << index << std::flush)) throw core::Error({name}, "cannot write it");
}

}  // namespace studio
