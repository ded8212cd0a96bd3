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
        // The first of a GIF's two passes keeps its frames, and writes their palette to stdout.
        {".gif", {"-pix_fmt bgr0 -f nut", {"ffv1"}, {}}}};
    return all;
}

std::string bestEncoder(const std::vector<std::string>& choices) {
    const std::string listed = choices.size() > 1 ? Process({"ffmpeg", "-v", "error", "-encoders"}).wait().out : "";
    return *std::find_if(choices.begin(), choices.end() - 1, [&](const std::string& choice) {
        return listed.find(' ' + choice.substr(0, choice.find(' ')) + ' ') != std::string::npos;
    });
}

std::vector<std::string> wordsIn(const std::string& line) {
    std::istringstream words(line);
    return {std::istream_iterator<std::string>(words), {}};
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

    // The index of a spherical video grows afterwards, so it stays at the end.
    if (extension == ".mp4") line += options.spherical ? "-movflags +write_colr " : "-movflags +faststart+write_colr ";
    // An encoder that has no constant quality gets half a bit for each pixel.
    const double bitRate = std::clamp(0.5 * options.fps * options.size.x * options.size.y, 2e5, 2e8);
    line += "-c:v " + fmt::format(fmt::runtime(bestEncoder(chosen.picture)), bitRate) + " " + chosen.container;
    return wordsIn(line);
}

/// It reads the palette from file descriptor 3.
std::vector<std::string> gifCommand(const AtomicFile& lossless, const AtomicFile& gif, int64_t frames, double fps) {
    const auto centiseconds = [&](int64_t count) { return std::llround(100 * static_cast<double>(count) / fps); };
    std::vector<std::string> words =
        wordsIn(fmt::format("ffmpeg -v error -xerror -y -r {} -i FRAMES -f rawvideo -pix_fmt bgra -s 16x16 -i pipe:3 "
                            "-lavfi paletteuse=dither=bayer:bayer_scale=4 -final_delay {} -f gif",
                            fps, centiseconds(frames) - centiseconds(frames - 1)));
    *std::ranges::find(words, "FRAMES") = "file:" + lossless.path().string();
    words.push_back("file:" + gif.path().string());
    return words;
}

}  // namespace

bool isVideoName(const std::filesystem::path& file) { return codecs().contains(extensionOf(file)); }

double highestFrameRate(const std::filesystem::path& file) {
    return extensionOf(file) == ".gif" ? 50 : std::numeric_limits<double>::infinity();
}

int64_t framesDecodedOf(const std::filesystem::path& file) {
    Process ffmpeg({"ffmpeg", "-v", "error", "-xerror", "-i", "file:" + file.string(), "-map", "0:v", "-vf",
                    "setpts=N/FRAME_RATE/TB", "-f", "framecrc", "-"});
    std::istringstream lines(ffmpeg.wait().out);
    int64_t count = 0;
    for (std::string line; std::getline(lines, line);) count += line.starts_with("0,") ? 1 : 0;
    return ffmpeg.wait().status == 0 ? count : 0;
}

Video::Video(const std::filesystem::path& file, const VideoOptions& options)
    : file_(file), draft_(file), frames_(options.frames), fps_(options.fps), spherical_(options.spherical) {
    const auto sound = codecs().at(extensionOf(file)).sound.empty() ? std::span<const int16_t>() : options.sound;
    try {
        std::vector<std::string> words = commandFor(extensionOf(file), options);
        if (spherical_ && extensionOf(file) == ".webm")
            words.insert(words.end(), {"-metadata:s:v", "spherical-video=" + sphericalVideoXml()});
        words.push_back("file:" + (extensionOf(file) == ".gif" ? lossless_.emplace(file) : draft_).path().string());
        if (lossless_) words.insert(words.end(), {"-vf", "palettegen", "-pix_fmt", "bgra", "-f", "rawvideo", "pipe:1"});
        ffmpeg_ = std::make_unique<Process>(
            words, Process::Options{true, {reinterpret_cast<const char*>(sound.data()), sound.size_bytes()}});
    } catch (const core::Error& fault) {
        throw core::Error::worded(fmt::format("{}; a video needs it, and numbered PNGs do not", fault.what()));
    }
}

void Video::add(const core::Image& frame) {
    if (!ffmpeg_->write({reinterpret_cast<const char*>(frame.pixels.data()), 4 * frame.pixels.size()})) fail();
}

/// ffmpeg 5 may exit with 0 after a failed write, so after any text on its stderr the file is read back.
void Video::conclude(const AtomicFile& written) {
    const Process::Result& result = ffmpeg_->wait();
    if (result.status != 0 || (!result.err.empty() && framesDecodedOf(written.path()) != frames_)) fail();
}

void Video::finish(std::string_view mark) {
    if (lossless_) {
        conclude(*lossless_);
        const std::string palette = ffmpeg_->wait().out;
        ffmpeg_ =
            std::make_unique<Process>(gifCommand(*lossless_, draft_, frames_, fps_), Process::Options{false, palette});
    }
    conclude(draft_);
    if (spherical_ && extensionOf(file_) == ".mp4") markSphericalMp4(draft_.path(), file_);
    addMark(draft_.path(), file_, mark);
    draft_.publish();
}

void Video::fail() {
    const Process::Result& result = ffmpeg_->wait();
    const std::string cause = result.err.substr(0, std::min<size_t>(result.err.find_last_not_of('\n') + 1, 600));
    throw core::Error({file_}, "ffmpeg could not write it: " +
                                   (cause.empty() ? fmt::format("it ended with status {}", result.status) : cause));
}

}  // namespace studio
