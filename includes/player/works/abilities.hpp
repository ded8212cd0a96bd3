// What only some kinds of work can do. A class derives from those that it has, and `Work::as` finds them.
#pragma once

#include "player/walk/visitor.hpp"
#include "player/works/traced_ray.hpp"
#include "player/works/work.hpp"

namespace player {

/// A distance field that a visitor meets.
class FieldWork {
public:
    /// Measures the field round the eye. Unless it waits, the answer comes in a later frame.
    virtual void requestSdfSamples(const Frame& frame, bool wait) = 0;
    /// The field at that point, from the latest samples that have arrived.
    virtual std::optional<SdfSample> sample(glm::dvec3 point) = 0;
    /// The steps by which a ray is sphere traced in the field. Unless it waits, it may answer for the ray that it was
    /// last asked about.
    virtual TracedRay traceRay(const TracedRay::Start& /*start*/, bool /*wait*/) { return {}; }
    /// Runs the programs that only a deep dive needs.
    virtual void warmUpDive(const SceneTarget& /*scene*/, const FrameContext& /*context*/) {}
    /// The farthest near plane that does not cut it.
    virtual float nearPlane(const Frame& frame) const { return frame.camera.near; }
    virtual ~FieldWork() = default;
};

/// A flat picture.
class FlatWork {
public:
    /// The picture by itself, which may be smaller than the frame.
    virtual const gl::Target& picture() const = 0;
    /// Whether the programs compiled so far read any of those from their host's uniforms.
    virtual bool readsAny(std::initializer_list<show::Quantity> quantities) const = 0;
    virtual ~FlatWork() = default;
};

}  // namespace player
