#include "studio/export/model_paths.hpp"

#include <glib.h>

#include <nlohmann/json.hpp>

#include "studio/files/files.hpp"
#include "studio/media/chunks.hpp"
#include "studio/media/metadata.hpp"

namespace studio {
namespace {

constexpr size_t kNowhere = std::string_view::npos;

/// A path starts a word, and runs to the end of its line or to a closing mark.
std::string withCutPaths(std::string_view text) {
    std::string kept;
    size_t done = 0;
    for (size_t at = text.find_first_of(" \t\"'>"); at < text.size() - 1;
         at = text.find_first_of(" \t\"'>", std::max(at + 1, done))) {
        const std::string_view rest = text.substr(at + 1);
        if (!isAbsoluteAnywhere(rest) || rest.starts_with("/ ") || rest.starts_with("/>")) continue;
        const size_t last = rest.substr(0, rest.find_first_of("\"'<\r\n")).find_last_of("/\\");
        if (last == 0 || last == kNowhere) continue;
        kept += text.substr(done, at + 1 - done);
        done = at + 2 + last;
    }
    return kept.append(text.substr(done));
}

/// A string is an S, its length in four bytes with the lowest first, and its letters.
void cutFbxStrings(std::string& bytes) {
    for (size_t at = bytes.find('S'); at != kNowhere && at + 5 < bytes.size(); at = bytes.find('S', at + 1)) {
        const size_t length = bigEndianAt(std::string{bytes[at + 4], bytes[at + 3], bytes[at + 2], bytes[at + 1]}, 0);
        const std::string_view path = std::string_view(bytes).substr(at + 5, length);
        if (length > 1024 || !isAbsoluteAnywhere(path) ||
            std::ranges::any_of(path, [](unsigned char c) { return c < ' '; }))
            continue;
        bytes.replace(at + 5, path.size(),
                      paddedName(std::string(path.substr(path.find_last_of("/\\") + 1)), path.size()));
    }
}

/// Each EXIF segment keeps its length, through an empty comment after what is left of it.
void blankEmbeddedExif(std::string& bytes) {
    const std::string header("Exif\0\0", 6);
    for (size_t at = bytes.find(header, 4); at != kNowhere; at = bytes.find(header, at + 1)) {
        const size_t length = bigEndianAt(bytes, at - 2, 2);
        if (bytes.compare(at - 4, 2, "\xFF\xE1") != 0 || length < 8 || at - 2 + length > bytes.size()) continue;
        const std::string segment = bytes.substr(at - 4, length + 2);
        std::string kept = withoutPrivateMetadata("\xFF\xD8" + segment).substr(2);
        if (kept.size() + 4 > segment.size()) continue;
        bytes.replace(at - 4, segment.size(),
                      kept + jpegSegment(0xFE, std::string(segment.size() - kept.size() - 4, '\0')));
    }
}

}  // namespace

bool isBinary(std::string_view bytes) { return bytes.substr(0, 64).find('\0') != kNowhere; }

std::string withSlashes(std::string path) {
    std::ranges::replace(path, '\\', '/');
    return path;
}

bool isAbsoluteAnywhere(std::string_view path) {
    const auto isSlash = [&](size_t at) { return at < path.size() && (path[at] == '/' || path[at] == '\\'); };
    return isSlash(0) || path.starts_with("file:") || (isSlash(2) && path[1] == ':');
}

std::vector<Mention> occurrencesOf(const std::string& path, std::string_view bytes) {
    const auto isInName = [&](size_t at) {
        return at < bytes.size() && (std::isalnum(static_cast<unsigned char>(bytes[at])) != 0 ||
                                     std::string_view("./\\_-").find(bytes[at]) != kNowhere);
    };
    const std::string json = nlohmann::json(path).dump(-1, ' ', false, nlohmann::json::error_handler_t::replace);
    const std::unique_ptr<char, void (*)(void*)> uri(g_uri_escape_string(path.c_str(), "/:", FALSE), g_free);
    std::vector<Mention> found;
    for (const std::string& spelling : std::set<std::string>{path, json.substr(1, json.size() - 2), uri.get()}) {
        for (size_t at = bytes.find(spelling); at != kNowhere; at = bytes.find(spelling, at + 1)) {
            const size_t start = at - (bytes.substr(0, at).ends_with("file://") ? 7 : 0);
            if (!isInName(start - 1) && !isInName(at + spelling.size()))
                found.push_back({start, at + spelling.size() - start, path});
        }
    }
    return found;
}

std::string paddedName(const std::string& path, size_t length) {
    const size_t spare = length - path.size();
    if (spare == 1) return path + '\0';
    return (spare == 0 ? "" : "." + std::string(spare - 1, '/')) + path;
}

std::string withoutPrivatePaths(std::string bytes, const std::filesystem::path& file) {
    const std::string extension = extensionOf(file);
    if (isBinary(bytes)) {
        if (extension == ".fbx") cutFbxStrings(bytes);
        blankEmbeddedExif(bytes);
        return bytes;
    }
    // A glTF has JSON pointers, which look like paths, and a PLY or an STL may go on in binary.
    return extension == ".gltf" || extension == ".ply" || extension == ".stl" ? bytes : withCutPaths(bytes);
}

}  // namespace studio
