#include "player/frame/frame.hpp"

#include "player/sound/piece.hpp"

namespace player {

Frame Frame::of(const show::Show& show) {
    Frame frame;
    for (const show::Exhibit& exhibit : show.exhibits) frame.tunings.push_back(exhibit.tuning);
    if (show.soloWork() && show.exhibits[0].kind().flat) frame.fullscreenCanvas = 0;
    return frame;
}

Frame Frame::on(const Tour& tour) const {
    Frame frame = *this;
    const Tour::Moment moment = tour.at(time);
    frame.camera = {moment.camera.eye, moment.camera.yaw, moment.camera.pitch, camera.fov,
                    camera.near,       camera.shift,      moment.camera.world};

    frame.caption = moment.caption;
    tour.tune(frame.tunings, time);
    return frame;
}

const show::Track& Frame::track() const { return sound ? *sound : piece(); }

std::shared_ptr<const show::Track> Frame::heard() const {
    static const auto silence = std::make_shared<show::Track>(show::Track{std::vector<int16_t>(show::kSampleRate)});
    return silenced ? silence : sound;
}

}  // namespace player
