#include "studio/export/model_paths.hpp"

#include <glib.h>

#include <nlohmann/json.hpp>

#include "core/error.hpp"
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

/// The length of the JPEG or the PNG that the bytes start with, or 0.
size_t lengthOfPicture(std::string_view bytes) {
    const bool isPng = bytes.starts_with("\x89PNG\r\n");
    const bool isJpeg = bytes.starts_with("\xFF\xD8\xFF") && bytes.size() > 10 &&
                        std::set<std::string_view>{"JFIF", "Exif", "http"}.contains(bytes.substr(6, 4));
    const std::vector<std::string_view> parts = isPng ? pngChunksIn(bytes) : jpegSegmentsIn(isJpeg ? bytes : "");
    if (parts.empty() || (parts.back() != "IEND" && parts.back() != "\xFF\xD9")) return 0;
    return parts.back().end() - bytes.begin() + (isPng ? 4 : 0);
}

/// Each picture keeps its length, through zeros after its end.
void cleanEmbeddedPictures(std::string& bytes, const std::filesystem::path& file) {
    for (size_t at = bytes.find_first_of("\x89\xFF"); at != kNowhere; at = bytes.find_first_of("\x89\xFF", at + 1)) {
        const size_t length = lengthOfPicture(std::string_view(bytes).substr(at));
        if (length == 0) continue;
        const std::string kept = withoutPrivateMetadata(bytes.substr(at, length));
        if (kept.size() > length)
            throw core::Error({file},
                              "the metadata of one of its embedded pictures cannot be taken out; keep that picture in "
                              "a file beside it");
        bytes.replace(at, length, kept + std::string(length - kept.size(), '\0'));
        at += length - 1;
    }
}

/// A glTF's data URI holds a picture, or a buffer that may have pictures in it.
void cleanDataUris(std::string& text, const std::filesystem::path& file) {
    constexpr std::string_view kStart = ";base64,";
    for (size_t at = text.find(kStart); at != kNowhere; at = text.find(kStart, at)) {
        at += kStart.size();
        std::string bytes = text.substr(at, text.find('"', at) - at);
        const size_t length = bytes.size();
        if (length < 4) continue;
        gsize size = 0;
        g_base64_decode_inplace(bytes.data(), &size);
        bytes.resize(size);
        cleanEmbeddedPictures(bytes, file);
        const std::unique_ptr<char, void (*)(void*)> encoded(
            g_base64_encode(reinterpret_cast<const guchar*>(bytes.data()), bytes.size()), g_free);
        text.replace(at, length, encoded.get());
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
    const auto inJson = [&](bool onlyAscii) {
        const std::string quoted =
            nlohmann::json(path).dump(-1, ' ', onlyAscii, nlohmann::json::error_handler_t::replace);
        return quoted.substr(1, quoted.size() - 2);
    };
    const std::unique_ptr<char, void (*)(void*)> uri(g_uri_escape_string(path.c_str(), "/:", FALSE), g_free);
    std::vector<Mention> found;
    for (const std::string& spelling : std::set<std::string>{path, inJson(false), inJson(true), uri.get()}) {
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
    if (spare == 1) return "/" + path;  // which is looked for by its end too
    return (spare == 0 ? "" : "." + std::string(spare - 1, '/')) + path;
}

std::string withCutMentions(std::string text, bool keepsLength) {
    std::map<size_t, size_t, std::greater<>> paths;  // their lengths, by where they start
    for (const Mention& mention : mentionsIn(text)) {
        const std::filesystem::path path = withSlashes(mention.name);
        const std::string extension = path.extension();
        const bool isPath = std::distance(path.begin(), path.end()) > 2 && extension.size() > 1 &&
                            std::isalpha(static_cast<unsigned char>(extension[1])) != 0 &&
                            path.string().find_first_of("\"<>") == kNowhere && path.string()[1] != ' ';
        if (isPath && !mention.isWebAddress && isAbsoluteAnywhere(path.string())) paths[mention.at] = mention.length;
    }
    for (size_t limit = text.size(); const auto& [at, length] : paths) {
        if (at + length > limit) continue;
        const std::string path = text.substr(limit = at, length);
        const std::string name = path.substr(path.find_last_of(path.find('/') != kNowhere ? '/' : '\\') + 1);
        text.replace(at, length, keepsLength ? paddedName(name, length) : name);
    }
    return text;
}

std::string withoutPrivatePaths(std::string bytes, const std::filesystem::path& file) {
    const std::string extension = extensionOf(file);
    if (isBinary(bytes)) {
        if (extension == ".fbx") cutFbxStrings(bytes);
        if (const size_t end = bytes.find('\0', 20); extension == ".glb" && bytes.size() > 20)
            bytes.replace(20, end - 20, withCutMentions(bytes.substr(20, end - 20), true));
        cleanEmbeddedPictures(bytes, file);
        return bytes;
    }
    if (extension == ".gltf") {
        cleanDataUris(bytes, file);
        return withCutMentions(std::move(bytes), false);
    }
    return extension == ".ply" || extension == ".stl" ? bytes : withCutPaths(bytes);  // those two may go on in binary
}

}  // namespace studio
