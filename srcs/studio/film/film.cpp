#include "studio/film/film.hpp"

#include "player/frame/visible_set.hpp"
#include "studio/files/output_guard.hpp"
#include "studio/film/description.hpp"
#include "studio/film/finished.hpp"
#include "studio/film/numbered_name.hpp"
#include "studio/film/picture_file.hpp"
#include "studio/photo/composed_views.hpp"

namespace studio {

constexpr int64_t kMostFrames = 10'000'000;

Film::Film(const FilmOptions& options, const ViewOptions& view, const LoadedShow& loaded)
    : options_(options), loaded_(loaded), output_(outputFor(options, loaded.frame)) {
    if (view.tour) tour_.emplace(loaded.show);
    const bool several = isVideo() || options.streams() || numberedName(options.output, 0);
    auto range = options.range;
    if (!range && several && tour_) range = {0, std::llround(std::ceil(tour_->duration() * options.fps))};
    if (!range && isVideo()) throw core::UsageError("a video needs --frames A:B, --seconds S, or --tour");
    numbered_ = range && !isVideo() && !options.streams();
    const auto [first, end] = range.value_or(std::pair(0, 1));
    if (!several && end - first > 1)
        throw core::UsageError("several frames need a name such as frame-%04d.png, or a video's");
    if (end - first > kMostFrames) throw core::UsageError("more than the limit of 10 million frames");
    first_ = first;
    fps_ = isVideo() ? std::min(options.fps, highestFrameRate(options.output)) : options.fps;
    const int64_t count = std::max(std::llround(static_cast<double>(end - first) * fps_ / options.fps), 1LL);

    const OutputGuard guard(loaded.inputs);
    const int64_t files = options.streams() ? 0 : isVideo() ? 1 : count;
    for (int64_t number = first; number < first + files; ++number) guard.check(fileOf(number));
    if (files > 0 && (several || options.resume)) {
        const std::string length = isVideo() ? fmt::format("{}:{} {}", first, end, options.mute) : "";
        digest_ = markFor(describeFilm(options, view, loaded) + length);
    }
    if (options.resume && isVideo() && isFinished(options.output, markOf(first))) return;
    for (int64_t number = first; number < first + count; ++number) {
        if (!options.resume || isVideo() || !isFinished(fileOf(number), markOf(number))) numbers_.push_back(number);
    }
    skipped_ = count - std::ssize(numbers_);
}

std::vector<int64_t> Film::numbersWithLeadIn() const {
    if (numbers_.empty() || !loaded_.effect || !loaded_.effect->source.hasHistory()) return numbers_;
    // A GIF may have fewer frames in a second than were asked for.
    const int64_t before = std::llround(static_cast<double>(first_) * fps_ / options_.fps);
    if (before > kMostFrames)
        throw core::UsageError("this effect must first see more than the limit of 10 million frames");
    std::vector<int64_t> all(numbers_.back() + 1 - (first_ - before));
    std::iota(all.begin(), all.end(), first_ - before);
    return all;
}

std::string Film::markOf(int64_t number) const {
    return digest_.empty() ? "" : markFor(fmt::format("{} {}", digest_, isVideo() ? first_ : number));
}

void Film::makeFolder() const {
    const std::filesystem::path folder = fileOf(0).parent_path();
    std::error_code failure;
    if (numbered_ && !folder.empty()) std::filesystem::create_directories(folder, failure);
    if (failure) throw core::Error({folder}, fmt::format("cannot make this folder: {}", failure.message()));
}

std::filesystem::path Film::fileOf(int64_t number) const {
    return numbered_ ? numberedName(options_.output, number).value_or(options_.output) : options_.output;
}

Still Film::frame(int64_t number) const {
    const CameraOptions& camera = options_.camera;
    Still frame{loaded_.frame};
    frame.samples = camera.samplesInPixel();
    frame.tileSide = camera.tileSide / 4 * 4;
    frame.output = output_;
    frame.time += fps_ == options_.fps
                      ? static_cast<double>(number) / fps_
                      : static_cast<double>(first_) / options_.fps + static_cast<double>(number - first_) / fps_;
    if (tour_) frame = {frame.on(*tour_)};
    if (camera.photo) frame.photo = camera.tracing;
    frame.lens = {camera.aperture, camera.focus.value_or(distanceToSubject(frame.camera))};
    frame.panorama = camera.panorama;
    if (frame.panorama) frame.caption = {};
    // The eyes are a person's, or closer by the photographers' rule of a thirtieth. A work alone has no size in metres.
    constexpr float kHuman = 0.064F;
    const float usual = !loaded_.show.soloWork() ? std::min(kHuman, frame.lens.focus / 30) : frame.lens.focus / 30;
    if (camera.stereo) frame.eyeSeparation = camera.eyeSeparation.value_or(usual);
    return frame;
}

std::set<size_t> Film::worksIn(int64_t number) const {
    using enum player::VisibleSet::Reach;
    std::set<size_t> all;
    for (const Still& view : viewsOf(frame(number)))
        all.merge(player::VisibleSet(loaded_.show, view, view.photo ? WholeRooms : View).everyone());
    return all;
}

std::set<size_t> Film::worksInvolved() const {
    std::set<size_t> all;
    for (const int64_t number : numbersWithLeadIn()) {
        all.merge(worksIn(number));
        if (!tour_) break;
    }
    return all;
}

/// A tour has no target, so there the subject is the work in view, or else the middle of a room.
float Film::distanceToSubject(const core::Camera& camera) const {
    if (!tour_) return static_cast<float>(glm::distance(camera.eye, loaded_.target));
    const std::optional<size_t> work = loaded_.show.inView(camera);
    return work ? std::max(glm::distance(camera.roundedEye(), loaded_.show.exhibits[*work].box.centre), camera.near)
                : 6;
}

}  // namespace studio
