// The framing of the parts of PNG, JPEG, RIFF and MP4 files.
#pragma once

#include "core/prelude.hpp"

namespace studio {

/// Four bytes, the most significant first.
std::string bigEndian(size_t number);
/// Throws std::out_of_range beyond the end.
size_t bigEndianAt(std::string_view bytes, size_t at, size_t count = 4);

/// A chunk with its length and its checksum.
std::string pngChunk(std::string_view typeAndData);
/// The type and the data of each chunk, up to IEND. A chunk that is cut off is left out.
std::vector<std::string_view> pngChunksIn(std::string_view bytes);

std::string jpegSegment(uint8_t marker, std::string_view data);
/// Each segment whole, from its marker on, up to the end marker. A scan's data lies between them.
std::vector<std::string_view> jpegSegmentsIn(std::string_view bytes);

/// WebP and WAV files are RIFF files.
bool isWebp(std::string_view bytes);
std::string riffChunk(std::string_view type, std::string_view data);
/// The type and the data of each chunk within the file's own.
std::vector<std::pair<std::string_view, std::string_view>> riffChunksIn(std::string_view bytes);

}  // namespace studio
