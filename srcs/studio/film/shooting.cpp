#include "studio/film/shooting.hpp"

#include "gl/driver.hpp"
#include "player/sound/sound_pass.hpp"
#include "studio/film/frame_stream.hpp"
#include "studio/film/picture_file.hpp"
#include "studio/photo/still_renderer.hpp"

namespace studio {
namespace {

/// The frames of a film of photographs that could not be path traced.
class PlainFrames {
public:
    void note(int64_t number, std::string_view reason) {
        if (reason.empty()) return;
        auto& runs = runs_[reason];
        if (runs.empty() || runs.back().second + 1 != number) runs.emplace_back(number, number);
        runs.back().second = number;
    }

    void report(const std::filesystem::path& output, bool numbered) const {
        for (const auto& [reason, runs] : runs_) {
            std::vector<std::string> words;
            for (const auto& [first, last] : runs)
                words.push_back(first == last ? std::to_string(first) : fmt::format("{} to {}", first, last));
            const std::string which = numbered
                                          ? fmt::format("these frames are plain, and not path traced, since {}: {}",
                                                        reason, fmt::join(words, ", "))
                                          : fmt::format("it is plain, and not path traced, since {}", reason);
            core::warn({output}, which);
        }
    }

private:
    std::map<std::string_view, std::vector<std::pair<int64_t, int64_t>>> runs_;  // by the reason
};

/// The gallery's own piece goes only with its tour, or with a work that dances to it. A track loops, so without the
/// works' own voices one round of it is enough.
std::vector<int16_t> soundOf(const Film& film, const player::Works& works,
                             const std::function<void(int64_t)>& prepareFor) {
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
        prepareFor(film.numbers()[i]);
        player::mixSoundPasses(part, start + samplesIn(i), film.frame(film.numbers()[i]), works);
    }
    return sound;
}

}  // namespace

bool shoot(const Film& film, player::Renderer& renderer, WorkingSet& works, const FilmProgress& progress) {
    const FilmOptions& options = film.options();
    const std::vector<int64_t> numbers = film.numbersWithLeadIn();
    works.require(film.worksIn(numbers[0]));
    // The rest of a gallery is still worth its picture, but not a gallery of one.
    bool failed = reportFailures(renderer);
    if (failed && renderer.works().size() == 1) return true;
    const auto report = [&](const std::vector<std::string>& errors) {
        std::ranges::for_each(errors, core::report);
        failed = failed || !errors.empty();
    };
    const auto prepareFor = [&](int64_t number) { report(works.require(film.worksIn(number))); };
    const auto markOf = [&](int64_t number) { return failed ? std::string(kFailedMark) : film.markOf(number); };

    std::optional<FrameStream> stream;
    if (options.streams()) stream.emplace(options.stream.value_or(StreamFormat::Png), options.fps);
    std::optional<Video> video;
    if (film.isVideo()) {
        video.emplace(options.output, VideoOptions{film.frame(0).size, film.fps(), std::ssize(film.numbers()),
                                                   soundOf(film, renderer.works(), prepareFor), show::kSampleRate,
                                                   options.camera.panorama});
    }
    StillRenderer camera(renderer);
    PlainFrames plain;
    for (int64_t done = 0; const int64_t number : numbers) {
        const bool kept = std::ranges::binary_search(film.numbers(), number);
        std::optional<AtomicFile> claim;  // so that an unwritable folder shows before a long wait
        if (kept && !video && !stream) claim.emplace(film.fileOf(number));
        prepareFor(number);
        const Still frame = film.frame(number);
        const gl::Target& picture = camera.draw(frame, done == 0 ? progress.withinFirst : nullptr);
        gl::checkErrors();
        report(renderer.takeErrors());
        if (kept) plain.note(number, camera.whyPlain());
        if (kept && video) video->add(picture.readImage());
        if (kept && stream) stream->add(picture, frame);
        if (claim) {
            claim->write(encodePicture(picture, frame, film.fileOf(number)));
            if (!markOf(number).empty()) addMark(claim->path(), film.fileOf(number), markOf(number));
            claim->publish();
        }
        if (numbers.size() > 1) progress.frames("frames", done + 1, std::ssize(numbers));
        ++done;
    }
    if (video) video->finish(markOf(0));
    plain.report(options.output, options.range || film.followsTour());
    return failed;
}

}  // namespace studio
