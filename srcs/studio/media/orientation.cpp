#include "studio/media/orientation.hpp"

#include <libexif/exif-data.h>

#include "studio/media/chunks.hpp"

namespace studio {
namespace {

/// The data of a PNG's eXIf chunk, with the header that it has in a JPEG.
std::string exifInPng(std::string_view bytes) {
    for (const std::string_view chunk : pngChunksIn(bytes)) {
        if (chunk.starts_with("eXIf")) return std::string("Exif\0\0", 6).append(chunk.substr(4));
    }
    return "";
}

}  // namespace

int orientationOf(std::string_view bytes) {
    const std::string chunk = bytes.starts_with("\x89PNG") ? exifInPng(bytes) : "";
    if (!chunk.empty()) bytes = chunk;
    const std::unique_ptr<ExifData, void (*)(ExifData*)> data(
        exif_data_new_from_data(reinterpret_cast<const unsigned char*>(bytes.data()), bytes.size()), exif_data_unref);
    const ExifEntry* entry = data ? exif_content_get_entry(data->ifd[EXIF_IFD_0], EXIF_TAG_ORIENTATION) : nullptr;
    const int orientation =
        entry != nullptr && entry->size >= 2 ? exif_get_short(entry->data, exif_data_get_byte_order(data.get())) : 1;
    return orientation >= 1 && orientation <= 8 ? orientation : 1;
}

}  // namespace studio
