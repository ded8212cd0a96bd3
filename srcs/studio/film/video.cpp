#include "studio/film/video.hpp"

#include <iterator>
#include <sstream>

#include "core/error.hpp"
#include "studio/files/files.hpp"
#include "studio/film/finished.hpp"
#include "studio/film/spherical.hpp"

namespace studio {
namespace {

/// ffmpeg's options for each encoder that serves, the best first. Builds under the LGPL lack libx264, and some lack
/// libopus.
struct Codecs {
    std::string container;
    std::vector<std::string> picture, sound;
};

const std::map<std::string, Codecs>& codecs() {
    // Players need an even width and height, and guess the colour space unless it is tagged. Newer versions of ffmpeg
    // take the tags from the frames alone.
    static const std::string yuv =
        "-vf pad=ceil(iw/2)*2:ceil(ih/2)*2,scale=out_color_matrix=bt709,format=yuv420p,"
        "setparams=colorspace=bt709:color_primaries=bt709:color_trc=iec61966-2-1 "
        "-colorspace bt709 -color_primaries bt709 -color_trc iec61966-2-1 ";
    static const std::map<std::string, Codecs> all{
        {".mp4", {yuv + "-f mp4", {"libx264 -crf 18", "libopenh264 -b:v {:.0f}", "mpeg4 -q:v 2"}, {"aac"}}},
        {".webm",
         {yuv + "-f webm",
          {"libvpx-vp9 -crf 24 -b:v 0 -row-mt 1 -cpu-used 4"},
          {"libopus", "libvorbis", "vorbis -strict -2"}}},
        {".gif", {"-vf split[a][b];[a]palettegen[p];[b][p]paletteuse=dither=bayer:bayer_scale=4 -f gif", {"gif"}, {}}}};
    return all;
}

std::string bestEncoder(const std::vector<std::string>& choices) {
    const std::string listed = choices.size() > 1 ? Process({"ffmpeg", "-v", "error", "-encoders"}).wait().out : "";
    return *std::find_if(choices.begin(), choices.end() - 1, [&](const std::string& choice) {
        return listed.find(' ' + choice.substr(0, choice.find(' ')) + ' ') != std::string::npos;
    });
}

std::vector<std::string> commandFor(const std::string& extension, const VideoOptions& options) {
    const Codecs& chosen = codecs().at(extension);
    std::string line = fmt::format("ffmpeg -v error -xerror -y -f rawvideo -pix_fmt rgb0 -s {}x{} -r {} -i pipe:0 ",
                                   options.size.x, options.size.y, options.fps);
    if (!options.sound.empty() && !chosen.sound.empty()) {
        line += fmt::format("-f s16le -ac 2 -ar {} -i pipe:3 -af aloop=loop=-1:size={},atrim=duration={:.6f} -c:a {} ",
                            options.sampleRate, options.sound.size() / 2,
                            static_cast<double>(options.frames) / options.fps, bestEncoder(chosen.sound));
    }
    if (extension == ".gif") {
        const auto centiseconds = [&](int64_t frames) {
            return std::llround(100 * static_cast<double>(frames) / options.fps);
        };
        line += fmt::format("-final_delay {} ", centiseconds(options.frames) - centiseconds(options.frames - 1));
    }
    // The index of a spherical video grows afterwards, so it stays at the end.
    if (extension == ".mp4") line += options.spherical ? "-movflags +write_colr " : "-movflags +faststart+write_colr ";
    // An encoder that has no constant quality gets half a bit for each pixel.
    const double bitRate = std::clamp(0.5 * options.fps * options.size.x * options.size.y, 2e5, 2e8);
    line += "-c:v " + fmt::format(fmt::runtime(bestEncoder(chosen.picture)), bitRate) + " " + chosen.container;
    std::istringstream words(line);
    return {std::istream_iterator<std::string>(words), {}};
}

}  // namespace

bool isVideoName(const std::filesystem::path& file) { return codecs().contains(extensionOf(file)); }

double highestFrameRate(const std::filesystem::path& file) {
    return extensionOf(file) == ".gif" ? 50 : std::numeric_limits<double>::infinity();
}

Video::Video(const std::filesystem::path& file, const VideoOptions& options)
    : file_(file), draft_(file), spherical_(options.spherical) {
    const auto sound = codecs().at(extensionOf(file)).sound.empty() ? std::span<const int16_t>() : options.sound;
    try {
        std::vector<std::string> words = commandFor(extensionOf(file), options);
        if (spherical_ && extensionOf(file) == ".webm")
            words.insert(words.end(), {"-metadata:s:v", "spherical-video=" + sphericalVideoXml()});
        words.push_back("file:" + draft_.path().string());
        ffmpeg_ = std::make_unique<Process>(
            words, Process::Options{true, {reinterpret_cast<const char*>(sound.data()), sound.size_bytes()}});
    } catch (const core::Error& fault) {
        throw core::Error::worded(fmt::format("{}; a video needs it, and numbered PNGs do not", fault.what()));
    }
}

void Video::add(const core::Image& frame) {
    if (!ffmpeg_->write({reinterpret_cast<const char*>(frame.pixels.data()), 4 * frame.pixels.size()})) fail();
}

/// ffmpeg 5 may exit with 0 after a failed write, so any text on its stderr counts as a failure too.
void Video::finish(bool lacksWork) {
    if (const Process::Result& result = ffmpeg_->wait(); result.status != 0 || !result.err.empty()) fail();
    if (spherical_ && extensionOf(file_) == ".mp4") markSphericalMp4(draft_.path(), file_);
    if (lacksWork) markUnfinished(draft_.path(), file_);
    draft_.publish();
}

void Video::fail() {
    const Process::Result& result = ffmpeg_->wait();
    const std::string cause = result.err.substr(0, result.err.find('\n'));
    throw core::Error({file_}, "ffmpeg could not write it: " +
                                   (cause.empty() ? fmt::format("it ended with status {}", result.status) : cause));
}

}  // namespace studio
