#include "render/frame.hpp"

#include "audio/piece.hpp"

namespace render {

Frame Frame::of(const scene::Gallery& gallery) {
    Frame frame;
    for (const scene::Exhibit& exhibit : gallery.exhibits) frame.tunings.push_back(exhibit.tuning);
    if (!gallery.hasHall() && gallery.exhibits[0].kind().flat) frame.filling = 0;
    return frame;
}

Frame Frame::on(const scene::Tour& tour) const {
    Frame frame = *this;
    const scene::Tour::Moment moment = tour.at(time);
    frame.camera = {moment.camera.eye, moment.camera.yaw, moment.camera.pitch, camera.fov, camera.near, camera.shift};
    frame.beyond = moment.beyond;
    frame.caption = moment.caption;
    tour.tune(frame.tunings, time);
    return frame;
}

const audio::Track& Frame::track() const { return sound ? *sound : audio::piece(); }

std::shared_ptr<const audio::Track> Frame::heard() const {
    static const auto silence = std::make_shared<audio::Track>(audio::Track{std::vector<int16_t>(audio::kSampleRate)});
    return silenced ? silence : sound;
}

}  // namespace render
