// The works of a gallery, in its order, and their lives: pending, then ready or failed.
#pragma once

#include <ranges>

#include "player/frame/visible_set.hpp"
#include "player/works/work.hpp"

namespace player {

class Works {
public:
    /// Every readable work starts as pending. The gallery must outlive them.
    explicit Works(const show::Show& show) : show_(show) { adopt({}); }

    size_t size() const { return works_.size(); }
    Work& operator[](size_t index) { return *works_[index]; }
    const Work& operator[](size_t index) const { return *works_[index]; }
    auto all() const {
        return std::views::transform(works_, [](const auto& work) -> const Work& { return *work; });
    }
    /// The version changes whenever a work's status does.
    uint64_t version() const { return version_; }
    /// The sum of those works' stamps. Any change of status is an edit.
    Stamp stampOf(const std::vector<size_t>& some) const;

    void markReady(size_t index);
    /// Failing and releasing both free all that the work holds.
    void fail(size_t index, std::string error);
    void release(size_t index);
    /// Takes over a show that has been replaced. The unchanged works keep their programs and buffers.
    void adopt(const std::set<show::WorkId>& unchanged);

    /// Brings the visible works and those round the eye to the frame's moment, and has the latter request their SDF
    /// samples. Returns the near plane that they allow.
    float follow(const Frame& frame, const VisibleSet& visible);
    /// Work::update, unless the work has had it since `follow`.
    HistoryValidity update(size_t index, const FrameContext& context);
    /// The works that were in the last such list and are not in this one forget their history.
    void keepHistoryOf(const std::vector<size_t>& drawn);

private:
    const show::Show& show_;
    std::vector<std::unique_ptr<Work>> works_;
    std::vector<size_t> withHistory_;
    std::map<size_t, HistoryValidity> updated_;
    uint64_t version_ = 0;
};

}  // namespace player
