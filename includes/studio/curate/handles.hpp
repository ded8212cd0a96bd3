// The handles by which the pointer moves a work, its light and its placard, and what dragging each of them does.
#pragma once

#include "studio/import/gallery.hpp"

namespace studio {

/// The places of a work, its light and its placard.
struct Placing {
    core::Box box;
    glm::vec3 light{0};
    glm::vec2 placard{0};  ///< as PlacementHints::placardAt

    /// The placing that those hints give. What they leave open is as the hall shows it now.
    static Placing of(size_t exhibit, const PlacementHints& hints, const Gallery& gallery, const show::Hall& hall);

    /// `hints`, which gave `before`, with what differs from there. A light that has been placed goes along with its
    /// work.
    PlacementHints hintsFrom(const Placing& before, PlacementHints hints, const Exhibit& work,
                             const Gallery& gallery) const;

    /// A work on a plinth, or a window that is walked through, keeps its foot where it is.
    void resize(const Exhibit& work, float metresHigh);
    float metresHigh() const { return 2 * box.halfSize.y * box.scale; }
};

enum class Handle { Body, Turn, Size, Lift, Light, Placard };

/// A point of the picture, from -1 to 1, and the view that it belongs to.
struct Pointer {
    core::Camera camera;
    float aspect = 1;
    glm::vec2 at{0};
};

/// The nearest work under the pointer, or its plinth, in the visitor's room or the next.
std::optional<size_t> workUnder(const Pointer& pointer, const Gallery& gallery);

/// The handles that the work has, apart from its body, with their places in the world.
std::map<Handle, glm::vec3> handlesOf(const Exhibit& work, const Placing& placing);

class Drag {
public:
    Drag(Handle handle, const Exhibit& work, const Placing& start, const Pointer& pointer);

    /// Places go by the centimetre, and turns by five degrees.
    Placing follow(const Pointer& pointer, const Exhibit& work, const Gallery& gallery) const;

private:
    Handle handle_;
    Placing start_;
    glm::vec3 held_;     // the point of the world that follows the pointer
    glm::vec2 grip_{0};  // in the picture, from the pointer to that point
};

}  // namespace studio
