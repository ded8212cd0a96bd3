#include "player/works/streaming.hpp"

#include "gl/reset_watch.hpp"

namespace player {
namespace {

constexpr int kRoomsAhead = 2;
constexpr int kRoomsKept = 3;
constexpr const char* kSetAside = "the GPU was reset while it drew this work, which is set aside until it is reloaded";

}  // namespace

std::optional<size_t> mostWanted(const show::Show& show, const Works& works, const Frame& frame,
                                 const std::function<bool(size_t)>& underway) {
    const glm::vec3 eye = frame.placeInHall(show);
    const int room = show.roomOf(eye);
    const std::set<size_t> inSight = VisibleSet(show, frame).everyone();
    std::optional<std::tuple<bool, float, size_t>> nearest;
    for (size_t i = 0; i < show.exhibits.size(); ++i) {
        const show::Exhibit& exhibit = show.exhibits[i];
        const bool near = inSight.contains(i) || std::abs(exhibit.room - room) <= kRoomsAhead;
        if (!near || works[i].status() != Status::Pending || underway(i)) continue;
        const std::tuple rank(exhibit.room != room,
                              glm::distance(exhibit.box.centre, eye) * (inSight.contains(i) ? 1.F : 3.F), i);
        if (!nearest || rank < nearest) nearest = rank;
    }
    return nearest ? std::optional(std::get<size_t>(*nearest)) : std::nullopt;
}

void releaseDistant(const show::Show& show, Renderer& renderer, const Frame& frame) {
    const int room = show.roomOf(frame.placeInHall(show));
    const std::set<size_t> inSight = VisibleSet(show, frame).everyone();
    for (size_t i = 0; i < show.exhibits.size(); ++i) {
        if (!inSight.contains(i) && std::abs(show.exhibits[i].room - room) > kRoomsKept) renderer.release(i);
    }
}

ResetBlame::ResetBlame(const show::Show& show, const Works& works)
    : hasSuspects_(!gl::resetWatch().suspects().empty()) {
    std::set<std::string> suspects = gl::resetWatch().suspects();
    if (suspects.size() > 1) {
        for (const show::Exhibit& exhibit : show.exhibits) {
            if (exhibit.trusted) suspects.erase(exhibit.name);
        }
    }
    if (suspects.size() == 1) culprit_ = *suspects.begin();
    for (const Work& work : works.all()) {
        if (work.exhibit().name == culprit_ || work.error().ends_with(kSetAside))
            setAside_[work.index()] = core::describe({work.exhibit().file}, "error", kSetAside);
    }
}

std::string ResetBlame::notice() const {
    return culprit_ ? fmt::format("The GPU was reset while it drew {}, which is set aside.", *culprit_)
                    : "The GPU was reset. The visit goes on.";
}

void ResetBlame::applyTo(Renderer& renderer) const {
    for (const auto& [index, error] : setAside_) renderer.fail(index, error);
    gl::resetWatch().isolates = !culprit_ && hasSuspects_;
}

}  // namespace player
