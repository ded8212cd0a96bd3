#include "studio/film/finished.hpp"

#include <fstream>

#include "core/error.hpp"
#include "studio/files/files.hpp"
#include "studio/files/process.hpp"
#include "studio/media/deep_image.hpp"
#include "studio/media/image_file.hpp"

namespace studio {
namespace {

namespace fs = std::filesystem;
using namespace std::string_literals;

constexpr std::string_view kMark = "shaderpixel: a work had failed";  // the lengths below count its 30 bytes

/// How a format ends, and what goes round the mark to make it a comment just before that end.
struct Ending {
    std::string trailer;
    std::string beforeMark;
    std::string afterMark{};
};

const Ending& endingOf(const fs::path& name) {
    static const Ending jpeg{"\xFF\xD9", "\xFF\xFE\0\x20"s};
    static const std::map<std::string, Ending> all{
        {".png", {"\0\0\0\0IEND\xAE\x42\x60\x82"s, "\0\0\0\x26tEXtWarning\0"s, "\x21\xB2\xE8\x16"}},
        {".exr", {}},  // readers go by its index, and pass over what follows its pixels
        {".jpg", jpeg},
        {".jpeg", jpeg},
        {".gif", {";", "\x21\xFE\x1E", "\0"s}},
        {".mp4", {"", "\0\0\0\x26"s + "free"}},
        {".webm", {"", "\xEC\x9E"}}};
    return all.at(extensionOf(name));
}

bool endsAsFinished(const fs::path& file) {
    std::string tail(kMark.size() + 16, '\0');
    std::ifstream in(file, std::ios::binary);
    in.seekg(-std::ssize(tail), std::ios::end).read(tail.data(), std::ssize(tail));
    return in && tail.ends_with(endingOf(file).trailer) && tail.find(kMark) == std::string::npos;
}

}  // namespace

void markUnfinished(const fs::path& file, const fs::path& name) {
    const Ending& ending = endingOf(name);
    std::fstream out(file, std::ios::binary | std::ios::in | std::ios::out);
    out.seekp(-std::ssize(ending.trailer), std::ios::end);
    if (!(out << ending.beforeMark << kMark << ending.afterMark << ending.trailer << std::flush))
        throw core::Error({name}, "cannot write it");
}

std::optional<glm::ivec2> finishedPicture(const fs::path& file) {
    try {
        if (!endsAsFinished(file)) return std::nullopt;
        return isExrName(file) ? loadExr(file).size : loadImage(file).size;
    } catch (const core::Error&) {
        return std::nullopt;
    }
}

bool isFinishedVideo(const fs::path& file) {
    if (!endsAsFinished(file)) return false;
    Process ffmpeg({"ffmpeg", "-v", "error", "-xerror", "-i", "file:" + file.string(), "-f", "null", "-"});
    return ffmpeg.wait().status == 0 && ffmpeg.wait().err.empty();
}

}  // namespace studio
