#include <fmt/core.h>

#include "app/commands/commands.hpp"
#include "app/loading/trial.hpp"
#include "app/numbered_name.hpp"
#include "app/progress_bar.hpp"
#include "base/video.hpp"
#include "gl/context.hpp"

#include <algorithm>

namespace app {
namespace {

namespace fs = std::filesystem;

/// The frames that are asked for, and their files. A still is a film of one frame.
class Film {
public:
    Film(const Options& options, const LoadedScene& loaded) : options_(options), loaded_(loaded) {
        if (options.tour) tour_.emplace(loaded.gallery, loaded.hall);
        const bool several = isVideo() || numberedName(options.output, 0);
        auto range = options.range;
        if (!range && several && tour_) range = {0, std::llround(std::ceil(tour_->duration() * options.fps))};
        if (!range && isVideo()) throw base::UsageError("a video needs --frames A:B, or --tour");
        numbered_ = range && !isVideo();
        const auto [first, end] = range.value_or(std::pair(0, 1));
        if (!several && end - first > 1)
            throw base::UsageError("several frames need a name such as frame-%04d.png, or a video's");
        if (end - first > kMostFrames) throw base::UsageError("more than the limit of 10 million frames");
        for (int64_t number = first; number < end; ++number) {
            if (!options.resume || !fs::exists(fileOf(number))) numbers_.push_back(number);
        }
        skipped_ = end - first - std::ssize(numbers_);
    }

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
        frame.samples = options_.samples;
        frame.time += static_cast<double>(number) / options_.fps;
        return tour_ ? frame.on(*tour_) : frame;
    }

    std::set<size_t> worksInvolved() const {
        std::set<size_t> all;
        for (const int64_t number : numbers_) {
            all.merge(render::VisibleSet(loaded_.gallery, frame(number)).everyone());
            if (!tour_) break;
        }
        return all;
    }

private:
    static constexpr int64_t kMostFrames = 10'000'000;

    const Options& options_;
    const LoadedScene& loaded_;
    std::optional<scene::Tour> tour_;
    bool numbered_ = false;
    std::vector<int64_t> numbers_;
    int64_t skipped_ = 0;
};

/// The gallery's own piece goes only with its tour, or with a work that dances to it.
std::vector<int16_t> soundOf(const Film& film, const Options& options, const render::Renderer& renderer) {
    const render::Frame first = film.frame(film.numbers()[0]);
    if (options.mute ||
        !(first.sound || options.tour || std::ranges::any_of(renderer.works().all(), &render::Work::listens)))
        return {};
    const auto samples = static_cast<double>(film.numbers().size()) / options.fps * audio::kSampleRate;
    return first.track().excerpt(std::llround(first.time * audio::kSampleRate),
                                 std::min<int64_t>(std::llround(samples) + 1, first.track().length()));
}

void shoot(const Film& film, const Options& options, render::Renderer& renderer) {
    const auto count = std::ssize(film.numbers());
    std::optional<base::Video> video;
    if (film.isVideo()) {
        video.emplace(options.output, base::VideoOptions{options.size, options.fps, count,
                                                         soundOf(film, options, renderer), audio::kSampleRate});
    }
    const render::Progress progress = progressBar();
    for (int64_t done = 0; done < count; ++done) {
        const int64_t number = film.numbers()[done];
        std::optional<base::AtomicFile> claim;  // so that an unwritable folder shows before a long wait
        if (!video) claim.emplace(film.fileOf(number));
        const base::Image picture = renderer.draw(film.frame(number), done == 0 ? progressBar() : nullptr).readImage();
        gl::checkErrors();
        if (video) video->add(picture);
        if (claim) {
            claim->write(base::encodeImage(picture, film.fileOf(number)));
            claim->publish();
        }
        if (count > 1) progress("frames", done + 1, count);
    }
    if (video) video->finish();
}

}  // namespace

int renderFiles(const Options& options) {
    const LoadedScene loaded(options);
    const Film film(options, loaded);
    if (film.numbers().empty()) {
        fmt::print(stderr, "Every frame is finished already.\n");
        return 0;
    }
    if (film.skipped() > 0) fmt::print(stderr, "Frames that exist already, and are kept: {}.\n", film.skipped());
    film.makeFolder();
    base::onInterruption(
        film.numbers().size() > 1 && !film.isVideo()
            ? "\nshaderpixel: error: interrupted; the finished frames are whole, and --resume goes on from them\n"
            : "\nshaderpixel: error: interrupted; nothing was written\n");
    const auto verdicts = tryAll(options, loaded, film.worksInvolved(), true);
    const gl::Context context;
    render::Renderer renderer(loaded.gallery, loaded.hall);
    for (const auto& [index, verdict] : verdicts) admit(renderer, index, verdict, options.time);

    // The rest of a gallery is still worth its picture, but not a gallery of one.
    const int status = reportFailures(renderer);
    if (status == 0 || loaded.gallery.exhibits.size() > 1) shoot(film, options, renderer);
    return status;
}

}  // namespace app
