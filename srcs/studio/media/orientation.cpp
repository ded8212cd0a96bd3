#include "studio/media/orientation.hpp"

#include <libexif/exif-data.h>

#include "studio/media/chunks.hpp"

namespace studio {

std::string exifIn(std::string_view bytes) {
    const std::string header("Exif\0\0", 6);
    for (const std::string_view chunk :
         bytes.starts_with("\x89PNG") ? pngChunksIn(bytes) : std::vector<std::string_view>()) {
        if (chunk.starts_with("eXIf")) return header + std::string(chunk.substr(4));
    }
    for (const auto& [type, data] : riffChunksIn(isWebp(bytes) ? bytes : "")) {
        if (type == "EXIF") return (data.starts_with(header) ? "" : header) + std::string(data);
    }
    return "";
}

int orientationOf(std::string_view bytes) {
    const std::string chunk = exifIn(bytes);
    if (!chunk.empty()) bytes = chunk;
    const std::unique_ptr<ExifData, void (*)(ExifData*)> data(
        exif_data_new_from_data(reinterpret_cast<const unsigned char*>(bytes.data()), bytes.size()), exif_data_unref);
    const ExifEntry* entry = data ? exif_content_get_entry(data->ifd[EXIF_IFD_0], EXIF_TAG_ORIENTATION) : nullptr;
    const int orientation =
        entry != nullptr && entry->size >= 2 ? exif_get_short(entry->data, exif_data_get_byte_order(data.get())) : 1;
    return orientation >= 1 && orientation <= 8 ? orientation : 1;
}

}  // namespace studio
