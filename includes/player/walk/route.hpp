// A way through the hall at eye height: through the doorways, clear of the walls, and round the works.
#pragma once

#include "show/show.hpp"

namespace player {

class Route {
public:
    Route(glm::vec3 from, glm::vec3 to, const show::Show& show);

    bool exists() const { return !points_.empty(); }
    float length() const { return lengths_.back(); }
    /// The point at `share` of the route's length, from 0 to 1.
    glm::vec3 at(float share) const;

private:
    std::vector<glm::vec3> points_;
    std::vector<float> lengths_{0};  // the cumulative length at each point
};

}  // namespace player
