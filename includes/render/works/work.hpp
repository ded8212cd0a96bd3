// An exhibit as the renderer holds it. Each kind of work is one class derived from this one, with its own programs
// and caches. The rest of the renderer knows works only through this interface.
#pragma once

#include "render/collision/traced_ray.hpp"
#include "render/view.hpp"
#include "render/works/sound_texture.hpp"
#include "scene/navigation/visitor.hpp"

namespace render {

class MeshPass;
class SoundPass;
struct LayerScratch;
struct LightList;
struct VisibleSet;

enum class Status { Pending, Ready, Failed };

/// Works are drawn in this order, and within it the farthest first.
enum class DrawOrder { Opaque, SeeThrough, OverAll };

/// Whether a work has a surface smooth enough to show the room: blurred, as a rough metal does, or sharply. The
/// unknown ones are surveyed.
enum class Polish { Dull, Satin, Polished, Unknown };

/// The part that a draw has in a still which is drawn in tiles. The tiles need what lies outside them.
enum class Tiling { None, Overview, Tile };

/// What a work may use while it updates and draws.
struct FrameContext {
    const Frame& frame;
    const VisibleSet& visible;
    const LightList& lights;
    MeshPass& meshes;
    LayerScratch& scratch;
    const Progress& progress;
    Change behind = Change::None;  ///< the greatest change in what is drawn before this work
    Tiling tiling = Tiling::None;
    size_t viewNumber = 0;  ///< 0 is the visitor's own view; each mirror has another
    bool keepsHistory = !frame.isStill();
    bool floorReflected = false;  ///< the floor's planar reflection is added to the hall

    /// For another view within the same frame.
    FrameContext oneOff(const VisibleSet& itsVisible, const LightList& itsLights) const {
        return {.frame = frame,
                .visible = itsVisible,
                .lights = itsLights,
                .meshes = meshes,
                .scratch = scratch,
                .progress = progress,
                .keepsHistory = false};
    }
};

/// One wave of the path tracer's rays.
struct RayWave {
    using SetUniforms = std::function<void(const gl::Program&)>;

    bool shadows;  ///< They ask only how much light gets through.
    /// Runs a program for each of them that enters the box.
    std::function<void(const scene::Box&, const gl::Program&, const SetUniforms&)> run;
};

class Work {
public:
    /// All that its look depends on.
    struct State {
        scene::Tuning tuning{};
        double time = 0;  ///< wrapped by the work's period

        bool operator==(const State&) const = default;
    };

    Work(const scene::Gallery& gallery, size_t index);
    Work(const Work&) = delete;
    Work& operator=(const Work&) = delete;
    virtual ~Work();

    size_t index() const { return index_; }
    const scene::WorkId& id() const { return id_; }
    const scene::Gallery& gallery() const { return gallery_; }
    const scene::Exhibit& exhibit() const { return gallery_.exhibits[index_]; }
    Status status() const { return status_; }
    const std::string& error() const { return error_; }
    const State& state() const { return state_; }

    /// Takes its clock and tuning from the frame, and notes what they change.
    void follow(const Frame& frame);
    /// What the last `follow` changed.
    Change change() const { return change_; }
    /// It grows with each change.
    uint64_t version() const { return version_; }
    /// What it hears, so many seconds before the frame that it last followed.
    const gl::Texture& sound(double earlier = 0) const;
    const audio::Track& track() const;
    double trackTime() const { return trackTime_; }
    /// Whether that frame is a still, which waits for what a moving picture would do without.
    bool isInStill() const { return inStill_; }
    /// Null unless it has a sound pass.
    SoundPass* voice() const { return voice_.get(); }
    void offerParameters(const gl::Program& program, const scene::Tuning& tuning) const;
    /// A loop may turn endless long after its trial. llvmpipe ends it by itself, but a GPU would hang.
    glsl::Loops loops() const;
    /// The part of its state on which its shadow depends.
    State shape();

    /// These answer from the programs compiled so far.
    virtual bool animated() const { return false; }
    virtual bool listens() const { return false; }
    /// Whether it reads any of those from its host's uniforms.
    virtual bool readsAny(std::initializer_list<glsl::Quantity> /*quantities*/) const { return false; }

    /// Runs it on a few pixels, and throws an error that names a loop that does not end, or a hook that returns only
    /// NaN. Returns warnings of lesser faults.
    virtual std::vector<std::string> tryOut() { return {}; }
    /// After `follow`, and before any of its passes runs. Throws if a loop has turned endless since its trial.
    virtual void beginFrame() {}
    /// Runs each of its programs once, small, since llvmpipe compiles only at the first draw.
    virtual void warmUp(const SceneTarget& /*scene*/, const FrameContext& /*context*/) {}

    /// Measures its distance field round the eye. Only a still waits for the answer.
    virtual void survey(const Frame& /*frame*/) {}
    /// From the last survey that has been answered.
    virtual std::optional<scene::SdfSample> sample(glm::dvec3 /*point*/) { return std::nullopt; }
    /// The steps by which a ray is sphere traced in its distance field. Unless it waits, it may answer for the ray that
    /// it was last asked about.
    virtual TracedRay traceRay(const TracedRay::Start& /*start*/, bool /*wait*/) { return {}; }
    /// The farthest near plane that does not cut it.
    virtual float nearPlane(const Frame& frame) const { return frame.camera.near; }

    virtual bool shapeMoves() { return false; }
    /// Into its own spotlight's map, or over the meshes in another's.
    virtual void castShadow(const View& /*light*/, const gl::Target& /*map*/, bool /*own*/) {}

    virtual Polish polish() const { return Polish::Dull; }
    virtual bool isMarched() const { return false; }
    /// Fills the scratch rays, one for each sample of the scene's view, and leaves the scene as it is.
    virtual void marchAlone(const SceneTarget& /*scene*/, const FrameContext& /*context*/) {}

    virtual DrawOrder order(const Frame& /*frame*/) const { return DrawOrder::Opaque; }
    /// Once in each frame that shows it, if only in a reflection. Returns how its picture differs from the last
    /// frame's.
    virtual Change update(const FrameContext& /*context*/) { return Change::None; }
    /// May do ahead of `draw` all that does not write to the scene. The opaque works are then composited in one go,
    /// which saves a CPU's threads many short waits for each other.
    virtual void drawLayer(const SceneTarget& /*scene*/, const FrameContext& /*context*/) {}
    /// For each view of a moving picture's frame, and of each sample of a still.
    virtual void draw(const SceneTarget& /*scene*/, const FrameContext& /*context*/) {}
    /// Its part in a photograph, unless it is made of triangles.
    virtual void trace(const RayWave& /*rays*/) {}
    /// The picture of a flat work by itself, which may be smaller than the frame.
    virtual const gl::Target* picture() const { return nullptr; }

    /// When a frame has gone by without it.
    virtual void forgetHistory() {}
    /// When the hall has changed round it.
    virtual void forgetSurroundings() {}

private:
    friend class Works;

    const scene::Gallery& gallery_;
    size_t index_;
    scene::WorkId id_;
    Status status_ = Status::Pending;
    std::string error_;
    State state_;
    Change change_ = Change::None;
    uint64_t version_ = 0;
    std::shared_ptr<const audio::Track> track_;
    double trackTime_ = 0;
    bool inStill_ = true;
    mutable SoundTexture sound_;
    std::unique_ptr<SoundPass> voice_;
};

/// Thrown in the middle of a frame by a work that cannot go on.
struct WorkStopped : base::Error {
    WorkStopped(const Error& cause, size_t which) : Error(cause), index(which) {}

    size_t index;
};

/// Runs a part of a work's frame, and turns an error in it into WorkStopped.
template <typename Action>
auto onBehalfOf(const Work& work, const Action& action) {
    try {
        return action();
    } catch (const base::Error& fault) {
        throw WorkStopped(fault, work.index());
    }
}

/// A work of the class that is registered for its kind.
std::unique_ptr<Work> makeWork(const scene::Gallery& gallery, size_t index);

/// One constant of this type in a class's own file ties it to its row in glsl/kind.cpp.
struct KindRegistration {
    using Factory = std::unique_ptr<Work> (*)(const scene::Gallery&, size_t);

    template <typename Class>
    static KindRegistration of(std::string_view kind) noexcept {
        return add(kind, [](const scene::Gallery& gallery, size_t index) -> std::unique_ptr<Work> {
            return std::make_unique<Class>(gallery, index);
        });
    }
    static KindRegistration add(std::string_view kind, Factory factory);
};

}  // namespace render
