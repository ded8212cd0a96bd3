// For evaluators: the gallery file's requirements, each with its work and the controls that prove it.
#pragma once

#include <set>

#include "app/visit.hpp"

namespace app {

class RequirementsPanel {
public:
    void show(Visit& visit);

private:
    void choose(size_t index, Visit& visit);
    void showProof(const scene::Requirement& requirement, Visit& visit);

    std::optional<size_t> chosen_;
    std::set<size_t> ticked_;
    float sidestep_ = 0;
    bool switched_ = false;
};

}  // namespace app
