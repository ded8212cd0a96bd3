#include "studio/files/files.hpp"

#include <SDL.h>
#include <glib.h>

#include <cstring>
#include <fstream>

#include "core/error.hpp"
#include "studio/files/atomic_file.hpp"

namespace studio {

namespace fs = std::filesystem;

size_t checkedSize(const fs::path& file, size_t limitMiB) {
    std::error_code failure;
    const auto size = fs::file_size(file, failure);
    if (failure) throw core::Error({file}, "cannot read it: " + failure.message());
    if (size > limitMiB << 20) throw core::Error({file}, fmt::format("larger than the limit of {} MiB", limitMiB));
    return size;
}

std::string readPrefix(const fs::path& file, size_t count) {
    std::string bytes(count, '\0');
    if (!std::ifstream(file, std::ios::binary).read(bytes.data(), static_cast<std::streamsize>(count))) {
        throw core::Error({file}, fmt::format("cannot read it: {}", std::strerror(errno)));
    }
    return bytes;
}

std::string readBytes(const fs::path& file, size_t limitMiB) { return readPrefix(file, checkedSize(file, limitMiB)); }

std::string readText(const fs::path& file, size_t limitMiB) {
    std::string text = readBytes(file, limitMiB);
    refuseForeignFormat(text, file);
    if (text.find('\0') != std::string::npos) throw core::Error({file}, "binary or UTF-16 data; save it as UTF-8 text");
    if (text.starts_with("\xEF\xBB\xBF")) text.erase(0, 3);
    return text;
}

void writeFile(const fs::path& file, std::string_view bytes) {
    const AtomicFile draft(file);
    draft.write(bytes);
    draft.publish();
}

fs::path canonicalPath(const fs::path& file) {
    std::error_code failure;
    fs::path canonical = fs::weakly_canonical(file, failure);
    return failure ? file.lexically_normal() : canonical;
}

fs::path inRealFolder(const fs::path& file) {
    std::error_code ignored;
    return canonicalPath(fs::absolute(file, ignored).parent_path()) / file.filename();
}

bool isSameName(const std::string& one, const std::string& other) {
    using Text = std::unique_ptr<char, void (*)(void*)>;
    const Text first(g_utf8_normalize(one.c_str(), -1, G_NORMALIZE_NFC), g_free),
        second(g_utf8_normalize(other.c_str(), -1, G_NORMALIZE_NFC), g_free);
    return one == other || (first && second && std::strcmp(first.get(), second.get()) == 0);
}

std::string uriOf(const fs::path& file) {
    const std::unique_ptr<char, void (*)(void*)> uri(g_filename_to_uri(fs::absolute(file).c_str(), nullptr, nullptr),
                                                     g_free);
    return uri ? uri.get() : "";
}

fs::path pathOnDisk(const fs::path& file) {
    std::error_code ignored;
    fs::path found;
    for (const fs::path& step : file) {
        fs::path next = found / step;
        if (g_str_is_ascii(step.c_str()) == 0 && !fs::exists(next, ignored)) {
            for (const fs::path& entry : fs::directory_iterator(found / ".", ignored)) {
                if (isSameName(entry.filename(), step)) next = found / entry.filename();
            }
        }
        found = next;
    }
    const fs::path tidy = found.lexically_normal();
    return tidy == found || inRealFolder(tidy) == inRealFolder(found) ? tidy : inRealFolder(found);
}

void refuseForeignFormat(std::string_view bytes, const fs::path& file) {
    using namespace std::string_view_literals;
    constexpr std::array<std::tuple<size_t, std::string_view, const char*>, 12> kPictures{
        {{4, "ftyphei", "a HEIC"},
         {4, "ftypmif1", "a HEIF"},
         {4, "ftypavi", "an AVIF"},
         {4, "ftypcrx", "a raw"},
         {0, "II*\0"sv, "a TIFF or a raw"},
         {0, "MM\0*"sv, "a TIFF or a raw"},
         {0, "\xFF\x0A", "a JPEG XL"},
         {4, "JXL ", "a JPEG XL"},
         {4, "jP  ", "a JPEG 2000"},
         {0, "v/1\1", "an OpenEXR"},
         {1, "KTX", "a KTX"},
         {0, "DDS |", "a DDS"}}};
    if (bytes.starts_with("\0\5\x16\7"sv))
        throw core::Error({file}, "it holds only a Mac's notes on the file that has its name without \"._\"");
    const char* format = extensionOf(file) == ".svg" ? "an SVG" : nullptr;
    for (const auto& [at, signature, name] : kPictures) {
        if (bytes.substr(std::min(at, bytes.size())).starts_with(signature)) format = name;
    }
    if (format != nullptr)
        throw core::Error(
            {file}, fmt::format("it is {} picture, and that format is not read; save it as PNG, JPEG or WebP", format));
}

bool isWithin(const fs::path& file, const fs::path& folder) {
    return std::ranges::mismatch(folder, file).in1 == folder.end();
}

bool isFile(const fs::path& file) {
    std::error_code ignored;  // a name that is too long counts as a missing file
    return fs::is_regular_file(file, ignored);
}

std::string lowerCase(std::string text) {
    std::ranges::transform(text, text.begin(), [](unsigned char c) { return std::tolower(c); });
    return text;
}

std::string extensionOf(const fs::path& file) { return lowerCase(file.extension()); }

const fs::path& dataFolder() {
    static const fs::path folder = [] {
        const std::unique_ptr<char, void (*)(void*)> home(SDL_GetBasePath(), SDL_free);
        if (!home) throw core::Error(SDL_GetError());
        for (const char* relative : {".", "../share/shaderpixel", ".."}) {  // as built, as installed, and for the tests
            const fs::path candidate = fs::path(home.get()) / relative;
            if (fs::exists(candidate / "shaders/engine")) return fs::canonical(candidate);
        }
        throw core::Error({home.get()},
                          "shaders/ and assets/ are missing; they belong here or in ../share/shaderpixel");
    }();
    return folder;
}

}  // namespace studio
