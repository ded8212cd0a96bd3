#include "app/web/web_player.hpp"

#include <cstring>

#include "app/web/web_context.hpp"
#include "gl/driver.hpp"
#include "gl/reset_watch.hpp"
#include "player/works/streaming.hpp"

namespace app {
namespace {

std::optional<player::Quality> qualityIn(const Address& address) {
    for (const auto& [name, quality] :
         {std::pair("high", player::kHigh), {"medium", player::kMedium}, {"low", player::kLow}}) {
        if (std::ranges::count(address, Address::value_type("quality", name)) > 0) return quality;
    }
    return std::nullopt;
}

}  // namespace

WebPlayer::WebPlayer(std::string bytes, const Address& address, Value host)
    : site_(show::showFromArchive(std::move(bytes), decodeSiteImage)),
      solo_(soloIn(address)),
      show_(solo_ ? site_.solos[*solo_] : site_.show),
      host_(std::move(host)) {
    beginDrawing();
    goTo(address);
}

std::optional<size_t> WebPlayer::soloIn(const Address& address) const try {
    return std::ranges::count(address, "solo", &Address::value_type::first) > 0 ? exhibitIn(address, site_.show)
                                                                                : std::nullopt;
} catch (const core::Error&) {
    return std::nullopt;  // `follow` names the fault
}

void WebPlayer::beginDrawing() {
    renderer_.reset();
    provider_.reset();
    beginWebContext();
    provider_ = std::make_unique<SiteProvider>(site_, works_, host_);
    renderer_ = std::make_unique<player::Renderer>(show_);
}

void WebPlayer::goTo(const Address& address) {
    player::Frame first = player::Frame::of(show_);
    if (visit_) first.sound = visit_->frame.sound;
    const auto sample = [this](size_t work, glm::dvec3 point) { return renderer_->sample(work, point); };
    visit_ = std::make_unique<player::Visit>(show_, first, sample, 0);
    // A work that remembers its earlier steps starts again, since the address has a time of its own.
    for (size_t i = 0; i < show_.exhibits.size(); ++i) {
        if (show_.exhibits[i].source.hasHistory()) renderer_->release(i);
    }
    widening_ = 1;
    resolution_ = {qualityIn(address), drawsWithoutGpu()};
    for (const std::string& complaint : follow(address, *visit_))
        notices_.push_back("In the address: " + complaint.substr(complaint.find("error: ") + std::strlen("error: ")));
}

void WebPlayer::widenBy(float factor) {
    core::Camera& camera = visit_->visitor.camera;
    if (factor != widening_)
        camera.fov = 2 * glm::degrees(std::atan(camera.slope() * factor / std::exchange(widening_, factor)));
}

Address WebPlayer::address(bool withTime) {
    const float fov = visit_->visitor.camera.fov, widening = widening_;
    widenBy(1);
    Address made = addressOf(*visit_, withTime);
    visit_->visitor.camera.fov = fov;
    widening_ = widening;
    return made;
}

std::optional<size_t> WebPlayer::wanted() {
    const player::Frame frame = visit_->shown();
    const int room = show_.roomOf(frame.placeInHall(show_));
    if (std::exchange(room_, room) != room) {
        player::releaseDistant(show_, *renderer_, frame);
        for (const player::Work& work : renderer_->works().all()) {
            if (work.status() != player::Status::Ready) works_.erase(work.exhibit().name);
        }
    }
    const std::optional<size_t> subject = visit_->subject();
    if (subject && renderer_->work(*subject).status() == player::Status::Pending) return subject;
    return player::mostWanted(show_, renderer_->works(), frame);
}

const show::SiteWork& WebPlayer::add(size_t work, std::string bytes) {
    return works_[show_.exhibits.at(work).name] = show::workFromArchive(std::move(bytes), decodeSiteImage);
}

void WebPlayer::prepare(size_t work) {
    if (gl::resetWatch().poll()) return;
    gl::resetWatch().noteDrawOf(show_.exhibits[work].name);  // since compiling it may lose the context too
    renderer_->prepare(work, visit_->frame.time);
}

bool WebPlayer::tick(float seconds, glm::ivec2 size, const player::MoveInput& moveInput, glm::vec2 turn) {
    constexpr int kFramesIsolated = 300;  // after which the last reset is taken for no work's fault
    if (gl::resetWatch().poll()) return false;
    if (++framesSinceReset_ == kFramesIsolated) gl::resetWatch().isolates = false;
    player::Visit& visit = *visit_;
    visit.frame.size = size;
    visit.frame.quality = resolution_.quality();
    widenBy(1 / std::clamp(visit.frame.aspect(), 0.6F, 1.F));
    if (moveInput.direction != glm::vec3(0) || turn != glm::vec2(0)) visit.leaveTour();
    visit.move(seconds, moveInput, turn, 0);

    player::Frame frame = visit.shown();
    frame.caption = {};  // the page shows it, as text
    const bool rested = renderer_->resting();
    const gl::Target& picture = renderer_->draw(frame);
    std::ranges::move(renderer_->takeErrors(), std::back_inserter(notices_));
    if (rested && renderer_->resting()) return false;
    picture.copyToWindow();
    return true;
}

void WebPlayer::noteFrame(double seconds) {
    if (!renderer_->settling() && !visit_->frame.fullscreenCanvas) resolution_.note(seconds, renderer_->standing());
}

void WebPlayer::recover() {
    const player::ResetBlame blame(show_, renderer_->works());
    beginDrawing();
    blame.applyTo(*renderer_);
    notices_.push_back(blame.notice());
    framesSinceReset_ = 0;
}

}  // namespace app
