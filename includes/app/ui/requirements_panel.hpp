// For evaluators: the gallery file's requirements, each with its work and the controls that prove it.
#pragma once

#include <set>

#include "app/viewer/viewer_state.hpp"

namespace app {

class RequirementsPanel {
public:
    void show(ViewerState& viewer);

private:
    void choose(size_t index, ViewerState& viewer);
    void showProof(const scene::Requirement& requirement, ViewerState& viewer);

    std::optional<size_t> chosen_;
    std::set<size_t> ticked_;
    float sidestep_ = 0;
    bool switched_ = false;
};

}  // namespace app
