#include "app/desktop/loading/exhibit_streamer.hpp"

#include "studio/trial/admission.hpp"

namespace app {
namespace {

constexpr int kRoomsAhead = 2;
constexpr int kRoomsKept = 3;
constexpr size_t kTrialsAtOnce = 3;  // a driver compiles on one core, and a finished trial waits for the next frame

}  // namespace

void ExhibitStreamer::update(player::Renderer& renderer, const player::Frame& frame) {
    for (auto trial = trials_.begin(); trial != trials_.end();) {
        const std::optional<studio::Verdict> verdict = trial->second.poll();
        const size_t exhibit = trial->first;
        trial = verdict ? trials_.erase(trial) : std::next(trial);
        if (verdict) conclude(renderer, exhibit, *verdict, frame.time);
    }
    while (trials_.size() < kTrialsAtOnce) {
        const std::optional<size_t> exhibit = next(renderer, frame);
        if (!exhibit) break;
        if (!gallery_.exhibits[*exhibit].hasCode()) {
            renderer.prepare(*exhibit);
            continue;
        }
        trials_.try_emplace(*exhibit, options_, gallery_.exhibits[*exhibit], frame.tunings[*exhibit], frame.time,
                            !show_.hasHall());
    }
}

/// The pending work that is wanted most. Works that the visitor has left far behind are released on the way.
std::optional<size_t> ExhibitStreamer::next(player::Renderer& renderer, const player::Frame& frame) {
    const glm::vec3 eye =
        frame.enteredWindow ? gallery_.exhibits[*frame.enteredWindow].box.centre : frame.camera.roundedEye();
    const int room = std::min(show::roomAt(eye), std::max(static_cast<int>(gallery_.rooms.size()) - 1, 0));
    const bool movedOn = std::exchange(room_, room) != room;
    const std::set<size_t> inSight = player::VisibleSet(show_, frame).everyone();
    std::optional<std::tuple<bool, float, size_t>> nearest;
    for (size_t i = 0; i < gallery_.exhibits.size(); ++i) {
        const studio::Exhibit& exhibit = gallery_.exhibits[i];
        const int roomsAway = inSight.contains(i) ? 0 : std::abs(exhibit.room - room);
        if (movedOn && roomsAway > kRoomsKept) renderer.release(i);
        if (roomsAway > kRoomsAhead || renderer.work(i).status() != player::Status::Pending || trials_.contains(i))
            continue;
        const std::tuple rank(exhibit.room != room,
                              glm::distance(exhibit.box.centre, eye) * (inSight.contains(i) ? 1.F : 3.F), i);
        if (!nearest || rank < nearest) nearest = rank;
    }
    // The visitor's own room gets the whole processor first.
    const auto isHere = [&](const auto& trial) { return gallery_.exhibits[trial.first].room == room; };
    if (!nearest || (std::get<bool>(*nearest) && std::ranges::any_of(trials_, isHere))) return std::nullopt;
    return std::get<size_t>(*nearest);
}

void ExhibitStreamer::conclude(player::Renderer& renderer, size_t exhibit, const studio::Verdict& verdict,
                               double time) {
    if (verdict.passesUnoptimised && !gallery_.hasHall()) {  // the driver reads that setting only as it is loaded
        std::vector<std::string> words = arguments_;
        words.insert(words.begin() + 1, "--no-optimiser");
        studio::restart(words);
    }
    studio::admit(renderer, exhibit, verdict, time);
    const player::Work& work = renderer.work(exhibit);
    if (work.status() == player::Status::Failed) core::report(work.error());
}

}  // namespace app
