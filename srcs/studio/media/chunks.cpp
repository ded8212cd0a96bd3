#include "studio/media/chunks.hpp"

#include <zlib.h>

namespace studio {

std::string bigEndian(size_t number) {
    return {static_cast<char>(number >> 24U), static_cast<char>(number >> 16U), static_cast<char>(number >> 8U),
            static_cast<char>(number)};
}

size_t bigEndianAt(std::string_view bytes, size_t at, size_t count) {
    size_t number = 0;
    for (size_t i = 0; i < count; ++i) number = 256 * number + static_cast<uint8_t>(bytes.at(at + i));
    return number;
}

std::string pngChunk(std::string_view typeAndData) {
    const uLong check = crc32_z(0, reinterpret_cast<const Bytef*>(typeAndData.data()), typeAndData.size());
    return bigEndian(typeAndData.size() - 4).append(typeAndData) + bigEndian(check);
}

std::vector<std::string_view> pngChunksIn(std::string_view bytes) {
    constexpr size_t kSignature = 8;
    constexpr size_t kFraming = 12;  // a chunk's length, type and checksum
    std::vector<std::string_view> chunks;
    for (size_t at = kSignature; at + kFraming <= bytes.size() && (chunks.empty() || chunks.back() != "IEND");) {
        const size_t length = bigEndianAt(bytes, at);
        if (at + kFraming + length <= bytes.size()) chunks.push_back(bytes.substr(at + 4, length + 4));
        at += kFraming + length;
    }
    return chunks;
}

std::string jpegSegment(uint8_t marker, std::string_view data) {
    return (std::string{'\xFF', static_cast<char>(marker)} + bigEndian(data.size() + 2).substr(2)).append(data);
}

}  // namespace studio
