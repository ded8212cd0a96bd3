#include "studio/film/finished.hpp"

#include <glib.h>

#include <cstring>
#include <fstream>

#include "core/error.hpp"
#include "studio/files/files.hpp"
#include "studio/film/video.hpp"
#include "studio/media/chunks.hpp"
#include "studio/media/deep_image.hpp"
#include "studio/media/image_file.hpp"

namespace studio {
namespace {

namespace fs = std::filesystem;
using namespace std::string_literals;

constexpr std::string_view kMarkStart = "shaderpixel: ";
static_assert(kFailedMark.size() == 30, "the lengths below count the mark's bytes");

/// How a format ends, and what goes round the mark to make it a comment just before that end.
struct Ending {
    std::string trailer;
    std::string beforeMark{};
    std::string afterMark{};
};

const Ending& endingOf(const fs::path& name) {
    static const Ending jpeg{"\xFF\xD9", "\xFF\xFE\0\x20"s};
    static const std::map<std::string, Ending> all{
        {".png", {pngChunk("IEND")}},
        {".exr", {}},  // readers go by its index, and pass over what follows its pixels
        {".jpg", jpeg},
        {".jpeg", jpeg},
        {".gif", {";", "\x21\xFE\x1E", "\0"s}},
        {".mp4", {"", "\0\0\0\x26"s + "free"}},
        {".webm", {"", "\xEC\x9E"}}};
    return all.at(extensionOf(name));
}

std::string markOf(const fs::path& file) {
    std::string tail(kFailedMark.size() + 16, '\0');
    std::ifstream in(file, std::ios::binary);
    in.seekg(-std::ssize(tail), std::ios::end).read(tail.data(), std::ssize(tail));
    const size_t at = tail.find(kMarkStart);
    const bool whole = in && tail.ends_with(endingOf(file).trailer) && at <= tail.size() - kFailedMark.size();
    return whole ? tail.substr(at, kFailedMark.size()) : "";
}

bool decodes(const fs::path& file) try {
    if (isVideoName(file)) return framesDecodedOf(file) > 0;
    return (isExrName(file) ? loadExr(file).size : loadImage(file).size).x > 0;
} catch (const core::Error&) {
    return false;
}

}  // namespace

std::string markFor(const std::string& description) {
    const std::unique_ptr<char, void (*)(void*)> digest(
        g_compute_checksum_for_data(G_CHECKSUM_SHA256, reinterpret_cast<const guchar*>(description.data()),
                                    description.size()),
        g_free);
    return (std::string(kMarkStart) + digest.get()).substr(0, kFailedMark.size());
}

void addMark(const fs::path& file, const fs::path& name, std::string_view mark) {
    const Ending& ending = endingOf(name);
    const std::string comment = extensionOf(name) == ".png" ? pngChunk("tEXtComment\0"s += mark)
                                                            : ending.beforeMark + std::string(mark) + ending.afterMark;
    std::fstream out(file, std::ios::binary | std::ios::in | std::ios::out);
    out.seekp(-std::ssize(ending.trailer), std::ios::end);
    if (!(out << comment << ending.trailer << std::flush))
        throw core::Error({name}, fmt::format("cannot write it: {}", std::strerror(errno)));
}

bool isFinished(const fs::path& file, const std::string& mark) {
    if (std::error_code ignored; !fs::exists(file, ignored)) return false;
    const std::string found = markOf(file);
    if (found == kFailedMark) return false;
    if (found == mark) return decodes(file);
    const char* fault = found.empty() ? "it is cut off, or has no mark that says what drew it"
                                      : "it was drawn from another show, or with other options";
    throw core::Error(
        {file},
        fmt::format(
            "{}, so --resume cannot keep it; remove it, give -o another name, or leave out --resume to draw all again",
            fault));
}

}  // namespace studio
