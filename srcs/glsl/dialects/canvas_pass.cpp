#include "glsl/dialects/canvas_pass.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace glsl {

namespace fs = std::filesystem;

Channel foundBeside(const fs::path& shader, Channel channel) {
    std::error_code ignored;  // a name that is too long counts as a missing file
    const fs::path whole = shader.parent_path() / channel.file;
    channel.file = fs::is_regular_file(whole, ignored) ? whole : shader.parent_path() / channel.file.filename();
    channel.standsIn = !fs::is_regular_file(channel.file, ignored);
    return channel;
}

bool CanvasPass::reads(Channel::Source source) const {
    return std::ranges::any_of(channels, [&](const auto& entry) { return entry.second.source == source; });
}

fs::path faceFile(const fs::path& first, int face) {
    if (face == 0) return first;
    return first.parent_path() / fmt::format("{}_{}{}", first.stem().string(), face, first.extension().string());
}

}  // namespace glsl
