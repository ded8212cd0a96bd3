#include "base/media/video.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <map>
#include <sstream>

#include "base/error.hpp"
#include "base/files.hpp"
#include "base/media/finished.hpp"

namespace base {
namespace {

struct Codecs {
    std::string picture;
    std::string sound;
};

const std::map<std::string, Codecs>& codecs() {
    // Players need an even width and height, and guess the colour space unless it is tagged. Newer versions of ffmpeg
    // take the tags from the frames alone.
    static const std::string yuv =
        "-vf pad=ceil(iw/2)*2:ceil(ih/2)*2,scale=out_color_matrix=bt709,format=yuv420p,"
        "setparams=colorspace=bt709:color_primaries=bt709:color_trc=iec61966-2-1 "
        "-colorspace bt709 -color_primaries bt709 -color_trc iec61966-2-1 ";
    static const std::map<std::string, Codecs> all{
        {".mp4", {yuv + "-movflags +faststart+write_colr -f mp4", "aac"}},
        {".webm", {yuv + "-c:v libvpx-vp9 -crf 24 -b:v 0 -row-mt 1 -cpu-used 4 -f webm", "libopus"}},
        {".gif", {"-vf split[a][b];[a]palettegen[p];[b][p]paletteuse=dither=bayer:bayer_scale=4 -f gif", ""}}};
    return all;
}

/// Builds of ffmpeg under the LGPL lack libx264. OpenH264 has no constant quality, and gets half a bit for each pixel.
std::string mp4Encoder(const VideoOptions& options) {
    const std::string encoders = Process({"ffmpeg", "-v", "error", "-encoders"}).wait().out;
    if (encoders.find(" libx264 ") != std::string::npos) return "-c:v libx264 -crf 18 ";
    if (encoders.find(" libopenh264 ") == std::string::npos) return "-c:v mpeg4 -q:v 2 ";
    return fmt::format("-c:v libopenh264 -b:v {:.0f} ",
                       std::clamp(0.5 * options.fps * options.size.x * options.size.y, 2e5, 2e8));
}

}  // namespace

bool isVideoName(const std::filesystem::path& file) { return codecs().contains(extensionOf(file)); }

double highestFrameRate(const std::filesystem::path& file) {
    return extensionOf(file) == ".gif" ? 50 : std::numeric_limits<double>::infinity();
}

Video::Video(const std::filesystem::path& file, const VideoOptions& options) : file_(file), draft_(file) {
    const Codecs& chosen = codecs().at(extensionOf(file));
    const auto sound = chosen.sound.empty() ? std::span<const int16_t>() : options.sound;
    std::string line = fmt::format("ffmpeg -v error -xerror -y -f rawvideo -pix_fmt rgb0 -s {}x{} -r {} -i pipe:0 ",
                                   options.size.x, options.size.y, options.fps);
    if (!sound.empty()) {
        line += fmt::format("-f s16le -ac 2 -ar {} -i pipe:3 -af aloop=loop=-1:size={},atrim=duration={:.6f} -c:a {} ",
                            options.sampleRate, sound.size() / 2, static_cast<double>(options.frames) / options.fps,
                            chosen.sound);
    }
    if (extensionOf(file) == ".gif") {
        const auto centiseconds = [&](int64_t frames) {
            return std::llround(100 * static_cast<double>(frames) / options.fps);
        };
        line += fmt::format("-final_delay {} ", centiseconds(options.frames) - centiseconds(options.frames - 1));
    }
    try {
        std::istringstream fixed(line + (extensionOf(file) == ".mp4" ? mp4Encoder(options) : "") + chosen.picture);
        std::vector<std::string> words{std::istream_iterator<std::string>(fixed), {}};
        words.push_back("file:" + draft_.path().string());
        ffmpeg_ = std::make_unique<Process>(
            words, Process::Options{true, {reinterpret_cast<const char*>(sound.data()), sound.size_bytes()}});
    } catch (const Error& fault) {
        throw Error::worded(fmt::format("{}; a video needs it, and numbered PNGs do not", fault.what()));
    }
}

void Video::add(const Image& frame) {
    if (!ffmpeg_->write({reinterpret_cast<const char*>(frame.pixels.data()), 4 * frame.pixels.size()})) fail();
}

/// ffmpeg 5 may exit with 0 after a failed write, so any text on its stderr counts as a failure too.
void Video::finish(bool lacksWork) {
    if (const Process::Result& result = ffmpeg_->wait(); result.status != 0 || !result.err.empty()) fail();
    if (lacksWork) markUnfinished(draft_.path(), file_);
    draft_.publish();
}

void Video::fail() {
    const Process::Result& result = ffmpeg_->wait();
    const std::string cause = result.err.substr(0, result.err.find('\n'));
    throw Error({file_}, "ffmpeg could not write it: " +
                             (cause.empty() ? fmt::format("it ended with status {}", result.status) : cause));
}

}  // namespace base
