#include "app/desktop/loading/exhibit_streamer.hpp"

#include "player/works/streaming.hpp"
#include "studio/trial/admission.hpp"

namespace app {
namespace {

using enum studio::Trial::Extra;

constexpr size_t kTrialsAtOnce = 4;  // a driver compiles on one core, and a finished trial waits for the next frame

}  // namespace

void ExhibitStreamer::update(player::Renderer& renderer, const player::Frame& frame) {
    // The next trials start before the finished ones' works are loaded, which takes this process a while.
    std::map<size_t, studio::Verdict> verdicts;
    for (auto& [exhibit, trial] : trials_) {
        if (const std::optional<studio::Verdict> verdict = trial.poll()) verdicts[exhibit] = *verdict;
    }
    while (trials_.size() - verdicts.size() < kTrialsAtOnce) {
        const std::optional<size_t> exhibit = next(renderer, frame);
        if (!exhibit) break;
        if (!gallery_.exhibits[*exhibit].hasCode()) {
            renderer.prepare(*exhibit);
            continue;
        }
        trials_.try_emplace(*exhibit, options_, gallery_.exhibits[*exhibit], frame.tunings[*exhibit], frame.time,
                            show_.soloWork().has_value(), extraFor(show_.exhibits[*exhibit]));
    }
    for (const auto& [exhibit, verdict] : verdicts) {
        trials_.erase(exhibit);
        conclude(renderer, exhibit, verdict, frame.time);
    }
    compileDives(renderer, frame);
}

/// While this process compiles the hall, one child compiles the rest of the frame. It is a built-in work's, since a
/// user's work may need all of its time limit.
studio::Trial::Extra ExhibitStreamer::extraFor(const show::Exhibit& work) {
    const bool suits = work.trusted && !work.kind().flat && !show_.soloWork();
    return suits && !std::exchange(frameAskedFor_, true) ? MovingFrame : Nothing;
}

/// Once the visitor's room is ready, a child compiles its works' deep dives. The first dive then finds them in the
/// driver's cache, and does not stop for seconds.
void ExhibitStreamer::compileDives(const player::Renderer& renderer, const player::Frame& frame) {
    const auto isHere = [&](const auto& trial) { return gallery_.exhibits[trial.first].room == room_; };
    if (std::ranges::any_of(trials_, isHere) ||
        std::ranges::any_of(dives_, [](auto& dive) { return !dive.second.poll(); }))
        return;
    for (const player::Work& work : renderer.works().all()) {
        const size_t index = work.index();
        if (work.exhibit().room != room_ || work.status() != player::Status::Ready || !work.exhibit().perturbs())
            continue;
        if (dives_
                .try_emplace(index, options_, gallery_.exhibits[index], frame.tunings[index], frame.time,
                             show_.soloWork().has_value(), Dive)
                .second)
            return;
    }
}

/// The pending work that is wanted most. Works that the visitor has left far behind are released on the way.
std::optional<size_t> ExhibitStreamer::next(player::Renderer& renderer, const player::Frame& frame) {
    const int room = show_.roomOf(frame.placeInHall(show_));
    if (std::exchange(room_, room) != room) player::releaseDistant(show_, renderer, frame);
    const auto wanted =
        player::mostWanted(show_, renderer.works(), frame, [&](size_t i) { return trials_.contains(i); });
    // The visitor's own room gets the whole processor first.
    const auto isHere = [&](const auto& trial) { return gallery_.exhibits[trial.first].room == room; };
    return wanted && show_.exhibits[*wanted].room != room && std::ranges::any_of(trials_, isHere) ? std::nullopt
                                                                                                  : wanted;
}

void ExhibitStreamer::conclude(player::Renderer& renderer, size_t exhibit, const studio::Verdict& verdict,
                               double time) {
    if (verdict.passesUnoptimised && gallery_.soloWork()) {  // the driver reads that setting only as it is loaded
        std::vector<std::string> words = arguments_;
        words.insert(words.begin() + 1, "--no-optimiser");
        studio::restart(words);
    }
    studio::admit(renderer, exhibit, verdict, time);
    const player::Work& work = renderer.work(exhibit);
    if (work.status() == player::Status::Failed) core::report(work.error());
}

}  // namespace app
