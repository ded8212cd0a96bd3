#include "player/works/works.hpp"

#include "player/works/abilities.hpp"

namespace player {

void Works::markReady(size_t index) {
    works_[index]->status_ = Status::Ready;
    ++version_;
}

void Works::fail(size_t index, std::string error) {
    works_[index] = makeWork(show_, index);
    works_[index]->status_ = Status::Failed;
    works_[index]->error_ = std::move(error);
    ++version_;
}

void Works::release(size_t index) {
    if (works_[index]->status() != Status::Ready) return;
    works_[index] = makeWork(show_, index);
    ++version_;
}

void Works::adopt(const std::set<show::WorkId>& unchanged) {
    std::map<show::WorkId, std::unique_ptr<Work>> kept;
    for (auto& work : std::exchange(works_, {})) {
        const show::WorkId id = work->id();
        if (unchanged.contains(id)) kept[id] = std::move(work);
    }
    for (size_t i = 0; i < show_.exhibits.size(); ++i) {
        auto old = kept.extract(show_.exhibits[i].id());
        Work& work = *works_.emplace_back(old ? std::move(old.mapped()) : makeWork(show_, i));
        work.index_ = i;
        work.forgetHistory();
        work.forgetSurroundings();
    }
    withHistory_.clear();
    ++version_;
}

float Works::follow(const Frame& frame, const VisibleSet& visible) {
    constexpr float kWithinReach = 2.5F;  // metres beyond a work's own size, which a visitor does not cross in a frame
    updated_.clear();
    std::set<size_t> following = visible.everyone();
    std::vector<size_t> sampling;
    for (const auto& work : works_) {
        const core::Box& box = work->exhibit().box;
        const bool near = box.isWithin(kWithinReach + 0.1F * box.halfSize.y * box.scale, frame.camera.eye);
        if (work->as<FieldWork>() != nullptr && work->status() == Status::Ready &&
            (near || work->index() == frame.camera.world))
            sampling.push_back(work->index());
    }
    following.insert(sampling.begin(), sampling.end());
    for (const size_t index : following) {
        Work& work = *works_[index];
        work.follow(frame);
        onBehalfOf(work, [&] {
            if (work.status() == Status::Ready) work.beginFrame();
        });
    }

    float near = frame.camera.near;
    for (const size_t index : sampling) {
        FieldWork& field = *works_[index]->as<FieldWork>();
        field.requestSdfSamples(frame, frame.quality.exact);
        near = std::min(near, field.nearPlane(frame));
    }
    return near;
}

HistoryValidity Works::update(size_t index, const FrameContext& context) {
    if (const auto found = updated_.find(index); found != updated_.end()) return found->second;
    Work& work = *works_[index];
    return updated_[index] = onBehalfOf(work, [&] { return work.update(context); });
}

Stamp Works::stampOf(const std::vector<size_t>& some) const {
    Stamp sum{version_};
    for (const size_t index : some) sum = sum + works_[index]->stamp();
    return sum;
}

void Works::keepHistoryOf(const std::vector<size_t>& drawn) {
    for (const size_t index : std::exchange(withHistory_, drawn)) {
        if (std::ranges::count(drawn, index) == 0) works_[index]->forgetHistory();
    }
}

}  // namespace player
