// The framing of the parts of PNG, JPEG and MP4 files.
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

}  // namespace studio
