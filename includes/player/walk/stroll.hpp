// A walk that the visitor has asked for by pointing. It collides as any other walk does.
#pragma once

#include <deque>

#include "player/walk/visitor.hpp"
#include "show/show.hpp"

namespace player {

class Stroll {
public:
    static constexpr float kLongest = 20;  ///< seconds

    /// Goes through those points of the floor. It ends looking at `focus`, if that is given.
    explicit Stroll(const std::vector<glm::vec3>& way, std::optional<glm::vec3> focus = {})
        : way_(way.begin(), way.end()), focus_(focus) {}
    /// Goes round what is in the way, or else straight on until it stops them.
    static Stroll towards(glm::vec3 goal, const Visitor& visitor, const show::Show& show,
                          std::optional<glm::vec3> focus = {});

    /// Returns false once the visitor has arrived, or can get no further.
    bool advance(Visitor& visitor, float seconds, const show::Hall& hall, const SdfQuery& sdfQuery);

private:
    bool step(Visitor& visitor, float seconds, const show::Hall& hall, const SdfQuery& sdfQuery);

    std::deque<glm::vec3> way_;
    std::optional<glm::vec3> focus_;
    float stuck_ = 0;  // seconds
};

}  // namespace player
