#include "app/loading/exhibit_streamer.hpp"

#include <fmt/format.h>

#include "scene/hall/layout.hpp"

namespace app {
namespace {

constexpr int kRoomsAhead = 2;
constexpr int kRoomsKept = 3;
constexpr size_t kTrialsAtOnce = 3;  // a driver compiles on one core, and a finished trial waits for the next frame

}  // namespace

void ExhibitStreamer::update(render::Renderer& renderer, const render::Frame& frame) {
    for (auto trial = trials_.begin(); trial != trials_.end();) {
        const std::optional<Verdict> verdict = trial->second.poll();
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
        trials_.try_emplace(*exhibit, options_, gallery_.exhibits[*exhibit], frame.tunings[*exhibit], frame.time);
    }
}

/// The pending work that is wanted most. Works that the visitor has left far behind are released on the way.
std::optional<size_t> ExhibitStreamer::next(render::Renderer& renderer, const render::Frame& frame) {
    const glm::vec3 eye = frame.beyond ? gallery_.exhibits[*frame.beyond].box.centre : frame.camera.roundedEye();
    const int room = std::min(scene::roomAt(eye), std::max(static_cast<int>(gallery_.rooms.size()) - 1, 0));
    const bool movedOn = std::exchange(room_, room) != room;
    const std::set<size_t> inSight = render::VisibleSet(gallery_, frame).everyone();
    std::optional<std::tuple<bool, float, size_t>> nearest;
    for (size_t i = 0; i < gallery_.exhibits.size(); ++i) {
        const scene::Exhibit& exhibit = gallery_.exhibits[i];
        const int roomsAway = inSight.contains(i) ? 0 : std::abs(exhibit.room - room);
        if (movedOn && roomsAway > kRoomsKept) renderer.release(i);
        if (roomsAway > kRoomsAhead || renderer.work(i).status() != render::Status::Pending || trials_.contains(i))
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

void ExhibitStreamer::conclude(render::Renderer& renderer, size_t exhibit, const Verdict& verdict, double time) {
    if (verdict.passesUnoptimised && !gallery_.hasHall()) {  // the driver reads that setting only as it is loaded
        std::vector<std::string> words = options_.arguments;
        words.insert(words.begin() + 1, "--no-optimiser");
        base::restart(words);
    }
    admit(renderer, exhibit, verdict, time);
    const render::Work& work = renderer.work(exhibit);
    if (work.status() == render::Status::Failed) base::report(work.error());
}

}  // namespace app
