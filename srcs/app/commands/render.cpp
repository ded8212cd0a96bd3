#include <fmt/format.h>

#include "app/commands/commands.hpp"
#include "app/commands/picture_file.hpp"
#include "app/loading/trial.hpp"
#include "app/numbered_name.hpp"
#include "app/output_guard.hpp"
#include "app/progress_bar.hpp"
#include "base/media/denoiser.hpp"
#include "base/media/finished.hpp"
#include "base/media/video.hpp"
#include "gl/context.hpp"
#include "render/canvas/sound_pass.hpp"

#include <algorithm>
#include <utility>
#include "app/commands/frame_stream.hpp"

namespace app {
namespace {

namespace fs = std::filesystem;

/// The frames that are asked for, and their files. A still is a film of one frame.
class Film {
public:
    Film(const Options& options, const LoadedScene& loaded) : options_(options), loaded_(loaded) {
        if (options.tour) tour_.emplace(loaded.gallery, loaded.hall);
        const bool several = isVideo() || options.streams() || numberedName(options.output, 0);
        auto range = options.range;
        if (!range && several && tour_) range = {0, std::llround(std::ceil(tour_->duration() * options.fps))};
        if (!range && isVideo()) throw base::UsageError("a video needs --frames A:B, or --tour");
        numbered_ = range && !isVideo() && !options.streams();
        const auto [first, end] = range.value_or(std::pair(0, 1));
        if (!several && end - first > 1)
            throw base::UsageError("several frames need a name such as frame-%04d.png, or a video's");
        if (end - first > kMostFrames) throw base::UsageError("more than the limit of 10 million frames");
        first_ = first;
        fps_ = isVideo() ? std::min(options.fps, base::highestFrameRate(options.output)) : options.fps;
        const int64_t count = std::max(std::llround(static_cast<double>(end - first) * fps_ / options.fps), 1LL);

        const OutputGuard guard(loaded);
        const int64_t files = options.streams() ? 0 : isVideo() ? 1 : count;
        for (int64_t number = first; number < first + files; ++number) guard.check(fileOf(number));
        if (options.resume && isVideo() && base::isFinishedVideo(options.output)) return;
        for (int64_t number = first; number < first + count; ++number) {
            if (!options.resume || isVideo() || !isFinished(fileOf(number))) numbers_.push_back(number);
        }
        skipped_ = count - std::ssize(numbers_);
    }

    double fps() const { return fps_; }
    bool isVideo() const { return base::isVideoName(options_.output); }
    const std::vector<int64_t>& numbers() const { return numbers_; }
    int64_t skipped() const { return skipped_; }

    /// Numbered frames get their folder made. A single file in a missing folder is more likely a slip.
    void makeFolder() const {
        const fs::path folder = fileOf(0).parent_path();
        std::error_code failure;
        if (numbered_ && !folder.empty()) fs::create_directories(folder, failure);
        if (failure) throw base::Error({folder}, fmt::format("cannot make this folder: {}", failure.message()));
    }

    fs::path fileOf(int64_t number) const {
        return numbered_ ? numberedName(options_.output, number).value_or(options_.output) : options_.output;
    }

    render::Frame frame(int64_t number) const {
        render::Frame frame = loaded_.frame;
        frame.samples =
            options_.samples.value_or(options_.photo || options_.aperture > 0 ? render::Photo::kUsualSamples : 4);
        if (options_.photo) frame.photo = options_.tracing;
        frame.output = output_;
        frame.time += fps_ == options_.fps
                          ? static_cast<double>(number) / fps_
                          : static_cast<double>(first_) / options_.fps + static_cast<double>(number - first_) / fps_;
        if (tour_) frame = frame.on(*tour_);
        frame.lens = {options_.aperture, options_.focus.value_or(distanceToSubject(frame.camera))};
        frame.panorama = options_.panorama;
        if (frame.panorama) frame.caption = {};
        if (options_.stereo) frame.eyeSeparation = options_.eyeSeparation.value_or(usualEyeSeparation(frame));
        return frame;
    }

    std::set<size_t> worksInvolved() const {
        std::set<size_t> all;
        for (const int64_t number : numbers_) {
            for (const render::Frame& view : render::viewsOf(frame(number)))
                all.merge(render::VisibleSet(loaded_.gallery, view).everyone());
            if (!tour_) break;
        }
        return all;
    }

private:
    static constexpr int64_t kMostFrames = 10'000'000;

    /// A person's, or less by the photographers' rule of a thirtieth. A work alone has no size in metres.
    float usualEyeSeparation(const render::Frame& frame) const {
        constexpr float kHuman = 0.064F;
        return loaded_.gallery.hasHall() ? std::min(kHuman, frame.lens.focus / 30) : frame.lens.focus / 30;
    }

    /// A tour has no target, so there it is the work in view, or else the middle of a room.
    float distanceToSubject(const scene::Camera& camera) const {
        if (!tour_) return static_cast<float>(glm::distance(camera.eye, loaded_.target));
        const std::optional<size_t> work = loaded_.gallery.inView(camera);
        return work ? std::max(glm::distance(camera.roundedEye(), loaded_.gallery.exhibits[*work].box.centre),
                               camera.near)
                    : 6;
    }

    bool isFinished(const fs::path& file) {
        const std::optional<glm::ivec2> size = base::finishedPicture(file);
        if (size && *size != options_.size && !std::exchange(warned_, true))
            base::warn({file},
                       fmt::format("it is kept, though it is {}x{} and the new frames are not", size->x, size->y));
        return size.has_value();
    }

    const Options& options_;
    const LoadedScene& loaded_;
    render::Output output_ = outputFor(options_);
    std::optional<scene::Tour> tour_;
    bool numbered_ = false;
    bool warned_ = false;
    int64_t first_ = 0;
    double fps_ = 0;  // less than was asked for, where the format cannot play that
    std::vector<int64_t> numbers_;
    int64_t skipped_ = 0;
};

/// The gallery's own piece goes only with its tour, or with a work that dances to it. A track loops, so without the
/// works' own voices one round of it is enough.
std::vector<int16_t> soundOf(const Film& film, const Options& options, const render::Works& works) {
    if (options.mute) return {};
    const render::Frame first = film.frame(film.numbers()[0]);
    const int64_t start = std::llround(first.time * audio::kSampleRate);
    const auto samplesIn = [&](size_t frames) {
        return std::llround(static_cast<double>(frames) / film.fps() * audio::kSampleRate);
    };
    const int64_t count = samplesIn(film.numbers().size()) + 1;
    const bool tracked = first.sound || options.tour || std::ranges::any_of(works.all(), &render::Work::listens);
    if (std::ranges::none_of(works.all(), &render::Work::voice))
        return tracked ? first.track().excerpt(start, std::min(count, first.track().length())) : std::vector<int16_t>();

    std::vector<int16_t> sound = tracked ? first.track().excerpt(start, count) : std::vector<int16_t>(2 * count);
    for (size_t i = 0; i < film.numbers().size(); ++i) {
        const std::span part(sound.data() + 2 * samplesIn(i), sound.data() + 2 * samplesIn(i + 1));
        render::addVoices(part, start + samplesIn(i), film.frame(film.numbers()[i]), works);
    }
    return sound;
}

/// What is drawn once a work has failed is marked, so that --resume draws it again. Returns whether one has.
bool shoot(const Film& film, const Options& options, render::Renderer& renderer, FrameStream* stream, bool failed) {
    const auto count = std::ssize(film.numbers());
    std::optional<base::Video> video;
    if (film.isVideo()) {
        video.emplace(options.output,
                      base::VideoOptions{options.size, film.fps(), count, soundOf(film, options, renderer.works()),
                                         audio::kSampleRate, options.panorama});
    }
    const render::Progress progress = progressBar();
    for (int64_t done = 0; done < count; ++done) {
        const int64_t number = film.numbers()[done];
        std::optional<base::AtomicFile> claim;  // so that an unwritable folder shows before a long wait
        if (!video && stream == nullptr) claim.emplace(film.fileOf(number));
        const render::Frame frame = film.frame(number);
        const gl::Target& picture = renderer.draw(frame, done == 0 ? progressBar() : nullptr);
        gl::checkErrors();
        for (const std::string& error : renderer.takeErrors()) {
            base::report(error);
            failed = true;
        }
        if (video) video->add(picture.readImage());
        if (stream != nullptr) stream->add(picture, frame);
        if (claim) {
            claim->write(encodePicture(picture, frame, film.fileOf(number)));
            if (failed) base::markUnfinished(claim->path(), film.fileOf(number));
            claim->publish();
        }
        if (count > 1) progress("frames", done + 1, count);
    }
    if (video) video->finish(failed);
    return failed;
}

}  // namespace

int renderFiles(const Options& options) {
    if (options.photo && options.view != render::ViewMode::Lit) throw base::UsageError("--photo has only --view lit");
    if (options.tracing.denoise) base::requireDenoiser();
    std::optional<FrameStream> stream;
    if (options.streams()) stream.emplace(options);
    const LoadedScene loaded(options);
    const Film film(options, loaded);
    if (film.numbers().empty()) {
        fmt::print(stderr, "Every frame is finished already.\n");
        return 0;
    }
    if (film.skipped() > 0) fmt::print(stderr, "Frames that are finished already, and are kept: {}.\n", film.skipped());
    film.makeFolder();
    base::onInterruption(
        stream ? "\nshaderpixel: error: interrupted\n"
        : film.numbers().size() > 1 && !film.isVideo()
            ? "\nshaderpixel: error: interrupted; the finished frames are whole, and --resume goes on from them\n"
            : "\nshaderpixel: error: interrupted; nothing was written\n");
    const auto verdicts = tryAll(options, loaded, film.worksInvolved(), true);
    const gl::Context context;
    render::Renderer renderer(loaded.gallery, loaded.hall);
    for (const auto& [index, verdict] : verdicts) admit(renderer, index, verdict, options.time);

    // The rest of a gallery is still worth its picture, but not a gallery of one.
    const int status = reportFailures(renderer);
    if (status != 0 && loaded.gallery.exhibits.size() == 1) return status;
    return shoot(film, options, renderer, stream ? &*stream : nullptr, status != 0) ? 1 : 0;
}

}  // namespace app
