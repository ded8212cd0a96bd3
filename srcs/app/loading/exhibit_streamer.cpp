#include "app/loading/exhibit_streamer.hpp"

#include <fmt/core.h>

#include "scene/hall/layout.hpp"

namespace app {
namespace {

constexpr int kRoomsAhead = 2;
constexpr int kRoomsKept = 3;

}  // namespace

void ExhibitStreamer::update(render::Renderer& renderer, const render::Frame& frame) {
    if (trial_) {
        const auto verdict = trial_->poll();
        if (!verdict) return;
        trial_.reset();
        conclude(renderer, *verdict, frame.time);
    }

    const glm::vec3 eye = frame.beyond ? gallery_.exhibits[*frame.beyond].box.centre : frame.camera.eye;
    const int room = std::min(scene::roomAt(eye), static_cast<int>(gallery_.rooms.size()) - 1);
    const bool movedOn = std::exchange(room_, room) != room;
    const std::set<size_t> inSight = render::Cast(gallery_, frame).everyone();
    std::optional<std::pair<float, size_t>> nearest;
    for (size_t i = 0; i < gallery_.exhibits.size(); ++i) {
        const scene::Exhibit& exhibit = gallery_.exhibits[i];
        const int roomsAway = inSight.contains(i) ? 0 : std::abs(exhibit.room - room);
        if (movedOn && roomsAway > kRoomsKept) renderer.release(i);
        if (roomsAway > kRoomsAhead || renderer.work(i).status() != render::Status::Pending) continue;
        const std::pair rank(glm::distance(exhibit.box.centre, eye) * (inSight.contains(i) ? 1.F : 3.F), i);
        if (!nearest || rank < nearest) nearest = rank;
    }
    if (!nearest) return;
    exhibit_ = nearest->second;
    trial_.emplace(options_, gallery_.exhibits[exhibit_], frame.tunings[exhibit_], frame.time);
}

void ExhibitStreamer::conclude(render::Renderer& renderer, const Verdict& verdict, double time) {
    if (verdict.passesUnoptimised && gallery_.solo) {  // the driver reads that setting only as it is loaded
        std::vector<std::string> words = options_.arguments;
        words.insert(words.begin() + 1, "--no-optimiser");
        base::becomeProgram(words);
    }
    admit(renderer, exhibit_, verdict, time);
    const render::Work& work = renderer.work(exhibit_);
    if (work.status() == render::Status::Failed) fmt::print(stderr, "{}\n", work.error());
}

}  // namespace app
