#include "studio/media/track_file.hpp"

#include <SDL.h>

#include <cstring>

#include "core/error.hpp"
#include "studio/files/files.hpp"
#include "studio/files/process.hpp"

namespace studio {
namespace {

namespace fs = std::filesystem;

constexpr int kMostSeconds = 3600;

std::string decodeWav(const fs::path& file) {
    const std::string bytes = readBytes(file, 1024);
    SDL_AudioSpec format;
    Uint8* data = nullptr;
    Uint32 size = 0;
    SDL_LoadWAV_RW(SDL_RWFromConstMem(bytes.data(), static_cast<int>(bytes.size())), 1, &format, &data, &size);
    const std::unique_ptr<Uint8, void (*)(Uint8*)> owned(data, SDL_FreeWAV);
    const std::unique_ptr<SDL_AudioStream, void (*)(SDL_AudioStream*)> stream(
        owned ? SDL_NewAudioStream(format.format, format.channels, format.freq, AUDIO_S16SYS, 2, show::kSampleRate)
              : nullptr,
        SDL_FreeAudioStream);
    if (!stream || SDL_AudioStreamPut(stream.get(), data, static_cast<int>(size)) != 0 ||
        SDL_AudioStreamFlush(stream.get()) != 0) {
        throw core::Error({file}, fmt::format("not a readable WAV file: {}", SDL_GetError()));
    }
    std::string samples(std::min(SDL_AudioStreamAvailable(stream.get()), 4 * show::kSampleRate * kMostSeconds), '\0');
    SDL_AudioStreamGet(stream.get(), samples.data(), static_cast<int>(samples.size()));
    return samples;
}

std::string decodeOther(const fs::path& file) {
    std::optional<Process> ffmpeg;
    try {
        ffmpeg.emplace(std::vector<std::string>{"ffmpeg", "-v", "error", "-i", "file:" + file.string(), "-vn", "-t",
                                                std::to_string(kMostSeconds), "-f", "s16le", "-ac", "2", "-ar",
                                                std::to_string(show::kSampleRate), "pipe:1"});
    } catch (const core::Error&) {
        throw core::Error({file}, "only WAV files can be read without the ffmpeg program");
    }
    const Process::Result& result = ffmpeg->wait();
    if (result.status != 0)
        throw core::Error({file}, "ffmpeg finds no sound in it: " + result.err.substr(0, result.err.find('\n')));
    return result.out;
}

}  // namespace

show::Track loadTrack(const fs::path& file) {
    if (!fs::exists(file)) throw core::Error({file}, "no such file");
    if (fs::is_directory(file)) throw core::Error({file}, "it is a folder, and not a sound file");
    const std::string bytes = extensionOf(file) == ".wav" ? decodeWav(file) : decodeOther(file);
    if (bytes.size() < 4) throw core::Error({file}, "it holds no sound");
    show::Track track{std::vector<int16_t>(bytes.size() / 4 * 2)};
    std::memcpy(track.samples.data(), bytes.data(), 2 * track.samples.size());
    return track;
}

}  // namespace studio
