#include "app/desktop/ui/sound_meter.hpp"

#include <imgui.h>

#include "player/sound/piece.hpp"
#include "player/works/canvas/canvas_clock.hpp"

namespace app {
namespace {

constexpr int kBars = 40;

/// The bin of a bar, on the scale of loudnessAtPitch in shaders/lib/sound.glsl.
int binOf(int bar) {
    const double hertz = 50 * std::exp2(7.5 * bar / kBars);
    return static_cast<int>(std::lround(hertz * 4 * player::kBins / show::kSampleRate));
}

}  // namespace

void SoundMeter::show(player::Frame& frame) {
    const std::shared_ptr<const show::Track> heard = frame.heard();
    const show::Track& track = heard ? *heard : player::piece();
    if (!analyser_ || &analyser_->track() != &track) analyser_.emplace(track);
    const player::Spectrum spectrum = analyser_->at(player::stepAt(frame.time));

    const ImVec2 corner = ImGui::GetCursorScreenPos();
    const ImVec2 size(ImGui::GetContentRegionAvail().x, 3 * ImGui::GetFontSize());
    ImGui::Dummy(size);
    ImDrawList& list = *ImGui::GetWindowDrawList();
    for (int bar = 0; bar < kBars; ++bar) {
        const auto levels = std::span(spectrum.levels).subspan(binOf(bar), std::max(binOf(bar + 1) - binOf(bar), 1));
        const float height = 1 + (size.y - 1) * static_cast<float>(std::ranges::max(levels)) / 255;
        const float left = corner.x + size.x * static_cast<float>(bar) / kBars;
        list.AddRectFilled({left, corner.y + size.y - height}, {left + 0.75F * size.x / kBars, corner.y + size.y},
                           ImGui::GetColorU32(ImGuiCol_CheckMark));
    }
    ImGui::Checkbox("Silence what the works hear", &frame.silenced);
}

}  // namespace app
