#include "studio/media/orientation.hpp"

#include <libexif/exif-data.h>

namespace studio {
namespace {

/// The data of a PNG's eXIf chunk, with the header that it has in a JPEG.
std::string exifInPng(std::string_view bytes) {
    constexpr size_t kSignature = 8;
    constexpr size_t kFraming = 12;  // a chunk's length, type and checksum
    for (size_t at = kSignature; at + kFraming <= bytes.size();) {
        const size_t length =
            exif_get_long(reinterpret_cast<const unsigned char*>(&bytes[at]), EXIF_BYTE_ORDER_MOTOROLA);
        if (bytes.substr(at + 4, 4) == "eXIf") return std::string("Exif\0\0", 6).append(bytes.substr(at + 8, length));
        at += kFraming + length;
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
