// The scene's passes in their order, and what they keep from frame to frame for each work.
#pragma once

#include "render/canvas.hpp"
#include "render/edge_pass.hpp"
#include "render/hiding_pass.hpp"
#include "render/medium_pass.hpp"
#include "render/signage.hpp"
#include "render/spotlight_pass.hpp"
#include "render/stopwatch.hpp"

namespace render {

class Stage {
public:
    Stage(const scene::Gallery& gallery, const scene::Hall& hall, std::vector<Work>& works, const gl::Shapes& shapes,
          Stopwatch& stopwatch);

    /// Once a frame: brings the cast's clocks, canvases, shadows and light grids up to date, and says what changed.
    Change set(const Frame& frame, const Cast& cast, const Progress& progress);
    /// For each shot of that frame: fills the scene buffer.
    void expose(const Shot& shot, const Cast& cast);
    /// Into the bound frame. `picture` is the developed shot.
    void sharpenPanels(const Shot& shot, const gl::Target& picture) const {
        panelPass_.sharpen(shot, panels_, picture, shapes_);
    }

    Canvas& canvasOf(size_t exhibit) { return canvases_.try_emplace(exhibit, works_[exhibit], shapes_).first->second; }
    /// Frees all that it keeps for that work.
    void forget(size_t exhibit);
    /// After the gallery has changed. `before` gives the old index of each work that has stayed the same.
    void adopt(const std::vector<std::optional<size_t>>& before);

private:
    struct Fittings {
        Shadows shadows;
        LightGrid grid;
        Backdrop backdrop;
    };

    Change tend(const Frame& frame, Work& work, double allowance, const Progress& progress);
    Change lightMedium(const Frame& frame, Work& work);
    void putUpSigns(const Frame& frame, const scene::PortalCuller& culler);
    void drawOpaque(const Shot& shot, const Cast& cast);
    void drawSeeThrough(const Shot& shot, const Cast& cast);

    const scene::Gallery& gallery_;
    const scene::Hall& hall_;
    std::vector<Work>& works_;
    const gl::Shapes& shapes_;
    Stopwatch& stopwatch_;

    MeshPass meshes_;
    PanelPass panelPass_;
    SpotlightPass spotlights_;
    EdgePass edges_;
    HidingPass hiding_;
    Shadows::Tools shadowTools_;
    Signage signage_;

    std::map<size_t, Fittings> fittings_;
    std::map<size_t, Canvas> canvases_;
    std::set<size_t> hidden_;  // in the last shot
    std::vector<Panel> panels_;
    std::vector<Panel> inscriptions_;
};

}  // namespace render
