#include "studio/film/shooting.hpp"

#include "gl/driver.hpp"
#include "player/sound/sound_pass.hpp"
#include "studio/film/finished.hpp"
#include "studio/film/frame_stream.hpp"
#include "studio/film/picture_file.hpp"
#include "studio/photo/still_renderer.hpp"

namespace studio {
namespace {

/// The gallery's own piece goes only with its tour, or with a work that dances to it. A track loops, so without the
/// works' own voices one round of it is enough.
std::vector<int16_t> soundOf(const Film& film, const player::Works& works) {
    if (film.options().mute) return {};
    const player::Frame first = film.frame(film.numbers()[0]);
    const int64_t start = std::llround(first.time * show::kSampleRate);
    const auto samplesIn = [&](size_t frames) {
        return std::llround(static_cast<double>(frames) / film.fps() * show::kSampleRate);
    };
    const int64_t count = samplesIn(film.numbers().size()) + 1;
    const bool tracked = first.sound || film.followsTour() || std::ranges::any_of(works.all(), &player::Work::listens);
    if (std::ranges::none_of(works.all(), &player::Work::soundPass))
        return tracked ? first.track().excerpt(start, std::min(count, first.track().length())) : std::vector<int16_t>();

    std::vector<int16_t> sound = tracked ? first.track().excerpt(start, count) : std::vector<int16_t>(2 * count);
    for (size_t i = 0; i < film.numbers().size(); ++i) {
        const std::span part(sound.data() + 2 * samplesIn(i), sound.data() + 2 * samplesIn(i + 1));
        player::mixSoundPasses(part, start + samplesIn(i), film.frame(film.numbers()[i]), works);
    }
    return sound;
}

}  // namespace

bool shoot(const Film& film, player::Renderer& renderer, bool failed, const core::Progress& progress,
           const core::Progress& withinFirst) {
    const FilmOptions& options = film.options();
    std::optional<FrameStream> stream;
    if (options.streams()) stream.emplace(options.stream.value_or(StreamFormat::Png), options.fps);
    const auto count = std::ssize(film.numbers());
    std::optional<Video> video;
    if (film.isVideo()) {
        video.emplace(options.output,
                      VideoOptions{film.frame(0).size, film.fps(), count, soundOf(film, renderer.works()),
                                   show::kSampleRate, options.camera.panorama});
    }
    StillRenderer camera(renderer);
    for (int64_t done = 0; done < count; ++done) {
        const int64_t number = film.numbers()[done];
        std::optional<AtomicFile> claim;  // so that an unwritable folder shows before a long wait
        if (!video && !stream) claim.emplace(film.fileOf(number));
        const Still frame = film.frame(number);
        const gl::Target& picture = camera.draw(frame, done == 0 ? withinFirst : nullptr);
        gl::checkErrors();
        for (const std::string& error : renderer.takeErrors()) {
            core::report(error);
            failed = true;
        }
        if (video) video->add(picture.readImage());
        if (stream) stream->add(picture, frame);
        if (claim) {
            claim->write(encodePicture(picture, frame, film.fileOf(number)));
            if (failed) markUnfinished(claim->path(), film.fileOf(number));
            claim->publish();
        }
        if (count > 1) progress("frames", done + 1, count);
    }
    if (video) video->finish(failed);
    return failed;
}

}  // namespace studio
