// The building and its furniture: every mesh that is drawn, and bumped into.
#pragma once

#include "scene/gallery.hpp"
#include "scene/model.hpp"

namespace scene {

struct Prop {
    std::shared_ptr<const Model> model;
    glm::mat4 worldFromModel{1};
    int room = 0;

    Extent extent() const { return model->extent.transformed(worldFromModel); }
};

struct Hall {
    std::vector<Prop> props;
};

/// For an arranged gallery. A solo one has an empty hall.
Hall buildHall(const Gallery& gallery);

}  // namespace scene
