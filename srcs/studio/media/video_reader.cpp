#include "studio/media/video_reader.hpp"

#include <cstring>
#include <sstream>

#include "core/error.hpp"
#include "studio/files/files.hpp"
#include "studio/files/number.hpp"
#include "studio/media/image_file.hpp"
#include "studio/text/pattern.hpp"

namespace studio {
namespace {

namespace fs = std::filesystem;
using Words = std::vector<std::string>;

std::unique_ptr<Process> start(const fs::path& file, Words before, const Words& after) {
    checkedSize(file, size_t{1} << 20U);
    before.insert(before.end(), {"-v", "error", "-i", "file:" + file.string()});
    before.insert(before.end(), after.begin(), after.end());
    try {
        return std::make_unique<Process>(before);
    } catch (const core::Error&) {
        throw core::Error({file}, fmt::format("a video cannot be read without the {} program", before[0]));
    }
}

[[noreturn]] void refuse(const fs::path& file, const Process::Result& result) {
    throw core::Error({file}, "ffmpeg finds no video in it: " + result.err.substr(0, result.err.find('\n')));
}

/// The filters work through tables of 16 bits, which every build of ffmpeg has, and which keep up with a phone's 4K. In
/// between, light is linear. For HDR its 1 is 1,000 cd/m², and BT.2408's reference white is 203.
std::string conversionToSrgb(const std::string& transfer, const std::string& primaries, const std::string& matrix) {
    static const std::map<std::string, std::string> hdr{
        {"smpte2084",
         "st(0,pow(ld(0),1/78.84375));10*pow(max(ld(0)-0.8359375,0)/(18.8515625-18.6875*ld(0)),1/0.1593017578)"},
        {"arib-std-b67",
         "pow(if(lte(ld(0),0.5),ld(0)*ld(0)/3,(exp((ld(0)-0.55991073)/0.17883277)+0.28466892)/12),1.2)"}};
    const auto table = [](const std::string& curve) {
        return fmt::format("lutrgb=r='{0}':g='{0}':b='{0}',",
                           "st(0,val/maxval);st(0,(" + curve + "));ld(0)*maxval+0.5");
    };
    const bool isHdr = hdr.contains(transfer);
    const std::string decoded =
        isHdr ? hdr.at(transfer) : "if(lte(ld(0),0.04045),ld(0)/12.92,pow((ld(0)+0.055)/1.055,2.4))";
    // A Reinhard shoulder leaves all below 0.6 of the reference white as it is.
    const std::string shoulder =
        isHdr ? "st(0,ld(0)/0.203);st(0,if(lte(ld(0),0.6),ld(0),1.04-0.44*0.44/(ld(0)-0.16)));" : "";
    const char* gamut = primaries == "bt709" ? "rr=1"
                        : primaries.starts_with("smpte43")
                            ? "1.2249:-0.2249:0:0:-0.0421:1.0421:0:0:-0.0196:-0.0786:1.0982"
                            : "1.6605:-0.5876:-0.0729:0:-0.1246:1.1329:-0.0083:0:-0.0182:-0.1006:1.1188";
    return fmt::format(
        "scale=in_color_matrix={}:flags=accurate_rnd+full_chroma_int,format=rgba64le,{}colorchannelmixer={},{}", matrix,
        table(decoded), gamut, table(shoulder + "if(lte(ld(0),0.0031308),12.92*ld(0),1.055*pow(ld(0),1/2.4)-0.055)"));
}

/// It fails as the later frames would, if ffmpeg lacks a decoder or a filter.
glm::ivec2 firstFrameSize(const fs::path& file, VideoColours colours) {
    colours.decoder.insert(colours.decoder.begin(), "ffmpeg");
    const auto ffmpeg = start(file, colours.decoder,
                              {"-map", "0:v:0", "-frames:v", "1", "-vf", colours.filters + "scale=iw*sar:ih",
                               "-pix_fmt", "gray", "-c:v", "pgm", "-f", "image2pipe", "pipe:1"});
    if (ffmpeg->wait().out.empty()) refuse(file, ffmpeg->wait());
    return decodeImage(ffmpeg->wait().out, file).size;
}

/// Each line is a packet's time of showing, its time of decoding, its duration and its flags. D marks one that is cut
/// away.
std::vector<double> frameStartsOf(const fs::path& file) {
    const auto ffprobe = start(
        file, {"ffprobe"},
        {"-select_streams", "v:0", "-show_entries", "packet=pts_time,dts_time,duration_time,flags", "-of", "csv=p=0"});
    std::istringstream lines(ffprobe->wait().out);
    std::map<double, double> durations;
    for (std::string line; std::getline(lines, line);) {
        std::istringstream fields(line);
        std::array<std::string, 4> packet;
        for (std::string& field : packet) std::getline(fields, field, ',');
        const auto time = readDecimal(packet[packet[0] == "N/A" ? 1 : 0]);
        const auto duration = readDecimal(packet[2]);
        if (time && packet[3].find('D') == std::string::npos) durations[time->value] = duration ? duration->value : 0;
    }
    if (durations.empty()) refuse(file, ffprobe->wait());
    std::vector<double> starts;
    starts.reserve(durations.size() + 1);
    for (const auto& [time, duration] : durations) starts.push_back(time);
    const double stated = durations.rbegin()->second;
    const double mean = (starts.back() - starts[0]) / static_cast<double>(std::max<size_t>(starts.size(), 2) - 1);
    starts.push_back(starts.back() + std::max(stated > 0 && std::abs(stated - mean) > 1e-3 ? stated : mean, 1e-3));
    return starts;
}

}  // namespace

VideoColours VideoColours::of(const fs::path& file) {
    const auto ffprobe = start(
        file, {"ffprobe"},
        {"-select_streams", "v:0", "-show_entries",
         "stream=codec_name,width,height,pix_fmt,color_space,color_transfer,color_primaries:stream_tags=alpha_mode",
         "-of", "default=nw=1"});
    std::map<std::string, std::string> tags;
    std::istringstream lines(lowerCase(ffprobe->wait().out));
    for (std::string key, value; std::getline(lines, key, '=') && std::getline(lines, value);) tags[key] = value;
    const auto isOneOf = [&](const char* key, const std::set<std::string>& values) {
        return values.contains(tags[key]);
    };
    const auto number = [&](const char* key) { return readDecimal(tags[key]).value_or(Decimal()).value; };

    VideoColours colours;
    // ffmpeg's own decoders of VP8 and VP9 drop the alpha.
    if (tags["tag:alpha_mode"] == "1" && isOneOf("codec_name", {"vp8", "vp9"}))
        colours.decoder = {"-c:v", tags["codec_name"] == "vp8" ? "libvpx" : "libvpx-vp9"};
    colours.hasAlpha =
        !colours.decoder.empty() || Pattern("(yuva|ya|gbrap|rgba|bgra|argb|abgr|pal).*").matches(tags["pix_fmt"]);
    const bool untagged = isOneOf("color_space", {"unknown", "reserved"}) && !tags["pix_fmt"].starts_with("yuvj");
    // Players take a video that is larger than standard television for BT.709.
    if (untagged) colours.matrix = number("width") >= 1280 || number("height") > 576 ? "bt709" : "bt601";

    const bool isHdr = isOneOf("color_transfer", {"arib-std-b67", "smpte2084"});
    if (!isHdr && !isOneOf("color_primaries", {"bt2020", "smpte431", "smpte432"})) return colours;
    colours.filters = conversionToSrgb(tags["color_transfer"], tags["color_primaries"],
                                       untagged && isHdr ? "bt2020" : colours.matrix);
    return colours;
}

bool isReadableVideoName(const fs::path& file) {
    static const std::set<std::string> extensions{".mp4", ".m4v", ".mov", ".webm", ".mkv", ".avi", ".ogv"};
    return extensions.contains(extensionOf(file));
}

glm::ivec2 sizeOfVideo(const fs::path& file) { return firstFrameSize(file, {}); }

VideoReader::VideoReader(fs::path file)
    : file_(std::move(file)),
      colours_(VideoColours::of(file_)),
      picture_(firstFrameSize(file_, colours_), {0, 0, 0, 255}),
      starts_(frameStartsOf(file_)) {}

/// The filters give frame N the time of N seconds, so that at a rate of 1 none is dropped or doubled.
void VideoReader::decodeFrom(size_t frame) {
    Words before{"ffmpeg"};
    before.insert(before.end(), colours_.decoder.begin(), colours_.decoder.end());
    if (frame > 0)
        before.insert(before.end(), {"-seek_timestamp", "1", "-ss",
                                     fmt::format("{:.6f}", (starts_[frame - 1] + starts_[frame]) / 2)});
    const std::string filters =
        fmt::format("settb=1,setpts=N,{}scale={}:{}:in_color_matrix={}:flags=bicubic+accurate_rnd+full_chroma_int",
                    colours_.filters, picture_.size.x, picture_.size.y, colours_.matrix);
    ffmpeg_ = start(file_, before,
                    {"-map", "0:v:0", "-vf", filters, "-r", "1", "-pix_fmt", "rgba", "-f", "rawvideo", "pipe:1"});
    next_ = frame;
    flowing_ = false;
}

bool VideoReader::turnTo(double time, bool patient) {
    constexpr double kRounding = 6e-4;     // some containers count in milliseconds
    constexpr double kWorthSeeking = 1.5;  // seconds
    const double within = starts_[0] + std::fmod(time + kRounding, starts_.back() - starts_[0]);
    const size_t wanted = std::upper_bound(starts_.begin() + 1, starts_.end() - 1, within) - starts_.begin() - 1;
    wanted_ = wanted;
    if (shown_ == wanted) return false;
    if (!ffmpeg_ || wanted < next_ || ((flowing_ || patient) && starts_[wanted] > starts_[next_] + kWorthSeeking))
        decodeFrom(wanted);

    const auto deadline = patient ? std::chrono::steady_clock::time_point::max()
                                  : std::chrono::steady_clock::now() + std::chrono::milliseconds(25);
    const std::optional<size_t> before = shown_;
    for (std::optional<std::string> bytes;
         next_ <= wanted && (bytes = ffmpeg_->take(4 * picture_.pixels.size(), deadline));) {
        // A file that is cut off keeps its last good frame.
        if (bytes->empty()) next_ = wanted;
        std::memcpy(&picture_.pixels[0].r, bytes->data(), bytes->size());
        shown_ = next_++;
        flowing_ = true;
    }
    return shown_ != before;
}

}  // namespace studio
