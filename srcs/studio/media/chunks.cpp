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

std::vector<std::string_view> jpegSegmentsIn(std::string_view bytes) {
    std::vector<std::string_view> segments;
    for (size_t at = bytes.find('\xFF', 2); at < bytes.size() - 1; at = bytes.find('\xFF', at + 1)) {
        const auto marker = static_cast<uint8_t>(bytes[at + 1]);
        if (marker == 0 || marker == 0xFF || (marker >= 0xD0 && marker <= 0xD8)) continue;  // within a scan's data
        if (marker == 0xD9) segments.push_back(bytes.substr(at, 2));
        if (marker == 0xD9 || at + 4 > bytes.size()) break;
        at +=
            segments.emplace_back(bytes.substr(at, 2 + std::max<size_t>(bigEndianAt(bytes, at + 2, 2), 2))).size() - 1;
    }
    return segments;
}

bool isWebp(std::string_view bytes) {
    return bytes.starts_with("RIFF") && bytes.size() >= 12 && bytes.substr(8, 4) == "WEBP";
}

std::string riffChunk(std::string_view type, std::string_view data) {
    std::string length = bigEndian(data.size());
    std::ranges::reverse(length);
    return (std::string(type) + length).append(data).append(data.size() % 2, '\0');
}

std::vector<std::pair<std::string_view, std::string_view>> riffChunksIn(std::string_view bytes) {
    std::vector<std::pair<std::string_view, std::string_view>> chunks;
    for (size_t at = 12; at + 8 <= bytes.size();) {
        const size_t length = bigEndianAt(std::string{bytes[at + 7], bytes[at + 6], bytes[at + 5], bytes[at + 4]}, 0);
        chunks.emplace_back(bytes.substr(at, 4), bytes.substr(at + 8, length));
        at += 8 + length + length % 2;
    }
    return chunks;
}

}  // namespace studio
