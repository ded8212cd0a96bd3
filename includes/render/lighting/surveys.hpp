// Keeps the nearby works' side surveys up to date, a few sides in a frame, and the glows that come of them.
#pragma once

#include "render/lighting/side_survey.hpp"
#include "render/pace.hpp"
#include "render/works/works.hpp"

namespace render {

class Surveys {
public:
    /// The works must have followed the frame. Only a still waits for the answers.
    void update(const FrameContext& context, Works& works);

    /// The nearest first.
    const std::vector<Glow>& glows() const { return glows_; }
    /// A work is taken for dull until its survey has answered.
    Polish polishOf(const Work& work) const;
    /// Answers are to come that the next frames should show, even if nothing else changes.
    bool isUnsettled() const { return unsettled_; }
    /// When the gallery has changed.
    void forget() { entries_.clear(); }

private:
    struct Entry {
        SideSurvey survey;
        Pace pace{};
        std::optional<Glow> glow{};
    };

    void advance(Entry& entry, Work& work, const FrameContext& context);
    void ask(SideSurvey& survey, int sides, Work& work, const FrameContext& context) const;

    std::map<scene::WorkId, Entry> entries_;
    std::vector<Glow> glows_;
    uint64_t versions_ = 0;
    bool unsettled_ = false;
    gl::Target blank_{{{gl::Format::Bgra8}, {gl::Format::Depth}}};
};

}  // namespace render
