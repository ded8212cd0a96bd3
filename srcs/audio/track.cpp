#include "audio/track.hpp"

#include <SDL_audio.h>
#include <fmt/format.h>

#include <algorithm>
#include <cstring>

#include "base/error.hpp"
#include "base/files.hpp"
#include "base/process.hpp"

namespace audio {
namespace {

namespace fs = std::filesystem;

constexpr int kMostSeconds = 3600;

std::string decodeWav(const fs::path& file) {
    const std::string bytes = base::readBytes(file, 1024);
    SDL_AudioSpec format;
    Uint8* data = nullptr;
    Uint32 size = 0;
    SDL_LoadWAV_RW(SDL_RWFromConstMem(bytes.data(), static_cast<int>(bytes.size())), 1, &format, &data, &size);
    const std::unique_ptr<Uint8, void (*)(Uint8*)> owned(data, SDL_FreeWAV);
    const std::unique_ptr<SDL_AudioStream, void (*)(SDL_AudioStream*)> stream(
        owned ? SDL_NewAudioStream(format.format, format.channels, format.freq, AUDIO_S16SYS, 2, kSampleRate) : nullptr,
        SDL_FreeAudioStream);
    if (!stream || SDL_AudioStreamPut(stream.get(), data, static_cast<int>(size)) != 0 ||
        SDL_AudioStreamFlush(stream.get()) != 0) {
        throw base::Error({file}, fmt::format("not a readable WAV file: {}", SDL_GetError()));
    }
    std::string samples(std::min(SDL_AudioStreamAvailable(stream.get()), 4 * kSampleRate * kMostSeconds), '\0');
    SDL_AudioStreamGet(stream.get(), samples.data(), static_cast<int>(samples.size()));
    return samples;
}

std::string decodeOther(const fs::path& file) {
    std::optional<base::Process> ffmpeg;
    try {
        ffmpeg.emplace(std::vector<std::string>{"ffmpeg", "-v", "error", "-i", "file:" + file.string(), "-vn", "-t",
                                                std::to_string(kMostSeconds), "-f", "s16le", "-ac", "2", "-ar",
                                                std::to_string(kSampleRate), "pipe:1"});
    } catch (const base::Error&) {
        throw base::Error({file}, "only WAV files can be read without the ffmpeg program");
    }
    const base::Process::Result& result = ffmpeg->wait();
    if (result.status != 0)
        throw base::Error({file}, "ffmpeg finds no sound in it: " + result.err.substr(0, result.err.find('\n')));
    return result.out;
}

}  // namespace

std::vector<int16_t> Track::excerpt(int64_t first, int64_t count) const {
    std::vector<int16_t> part(2 * count);
    for (int64_t done = std::max<int64_t>(-first, 0); done < count;) {
        const int64_t from = (first + done) % length();
        const int64_t run = std::min(count - done, length() - from);
        std::copy_n(&samples[2 * from], 2 * run, &part[2 * done]);
        done += run;
    }
    return part;
}

std::vector<float> Track::monoBefore(int64_t end, int64_t count) const {
    const std::vector<int16_t> stereo = excerpt(end - count, count);
    std::vector<float> mono(count);
    for (size_t i = 0; i < mono.size(); ++i) mono[i] = static_cast<float>(stereo[2 * i] + stereo[2 * i + 1]) / 65536;
    return mono;
}

Track loadTrack(const fs::path& file) {
    if (!fs::exists(file)) throw base::Error({file}, "no such file");
    const std::string bytes = base::extensionOf(file) == ".wav" ? decodeWav(file) : decodeOther(file);
    if (bytes.size() < 4) throw base::Error({file}, "it holds no sound");
    Track track{std::vector<int16_t>(bytes.size() / 4 * 2)};
    std::memcpy(track.samples.data(), bytes.data(), 2 * track.samples.size());
    return track;
}

}  // namespace audio
