#include "studio/media/video_reader.hpp"

#include <cstring>
#include <sstream>

#include "core/error.hpp"
#include "studio/files/files.hpp"
#include "studio/files/number.hpp"
#include "studio/media/image_file.hpp"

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

bool isReadableVideoName(const fs::path& file) {
    static const std::set<std::string> extensions{".mp4", ".m4v", ".mov", ".webm", ".mkv", ".avi", ".ogv"};
    return extensions.contains(extensionOf(file));
}

glm::ivec2 sizeOfVideo(const fs::path& file) {
    const auto ffmpeg = start(file, {"ffmpeg"},
                              {"-map", "0:v:0", "-frames:v", "1", "-vf", "scale=iw*sar:ih", "-pix_fmt", "gray", "-c:v",
                               "pgm", "-f", "image2pipe", "pipe:1"});
    if (ffmpeg->wait().out.empty()) refuse(file, ffmpeg->wait());
    return decodeImage(ffmpeg->wait().out, file).size;
}

VideoReader::VideoReader(fs::path file)
    : file_(std::move(file)), picture_(sizeOfVideo(file_), {0, 0, 0, 255}), starts_(frameStartsOf(file_)) {}

/// The filters give frame N the time of N seconds, so that at a rate of 1 none is dropped or doubled.
void VideoReader::decodeFrom(size_t frame) {
    Words before{"ffmpeg"};
    if (frame > 0)
        before.insert(before.end(), {"-seek_timestamp", "1", "-ss",
                                     fmt::format("{:.6f}", (starts_[frame - 1] + starts_[frame]) / 2)});
    const std::string filters = fmt::format("settb=1,setpts=N,scale={}:{}:flags=bicubic+accurate_rnd+full_chroma_int",
                                            picture_.size.x, picture_.size.y);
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
