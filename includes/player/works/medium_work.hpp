// What volumes and glass share: a medium, whose light is kept in a grid, and which is seen through.
#pragma once

#include "player/lighting/light_grid.hpp"

namespace player {

class MediumWork : public MarchedWork {
public:
    using MarchedWork::MarchedWork;

    DrawOrder order(const Frame& /*frame*/) const override { return DrawOrder::SeeThrough; }
    void forgetSurroundings() override { grid_.reset(); }

protected:
    gl::SetUniforms mediumBefore(const gl::Target& backdrop) {
        return gl::setting({{"uLightGrid", grid().cells()}, {"uBehind", backdrop[0]}, {"uBehindDepth", backdrop[1]}});
    }

    HistoryValidity refresh(const FrameContext& context) override {
        return grid().update(*this, context) ? HistoryValidity::Relit : HistoryValidity::Valid;
    }

    float rayCost() const override { return animated() ? 2.4F : 1.8F; }
    std::optional<Pass> shadowPass() const override { return Pass{"common/screen.vert", "works/media/shadow.frag"}; }
    const char* photoPass(bool shadows) const override {
        return shadows ? "works/photo/medium_shadow.frag" : "works/photo/medium.frag";
    }

private:
    LightGrid& grid() { return grid_ ? *grid_ : grid_.emplace(); }

    std::optional<LightGrid> grid_;
};

}  // namespace player
