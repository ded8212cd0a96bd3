// An exhibit as the renderer holds it. Each kind of work is one class derived from this one, with its own programs
// and caches. The rest of the renderer knows works through this interface, MarchedWork and abilities.hpp.
#pragma once

#include "core/pinned.hpp"
#include "core/progress.hpp"
#include "player/frame/ray_budget.hpp"
#include "player/frame/scheduler.hpp"
#include "player/frame/view.hpp"
#include "player/sound/sound_texture.hpp"

namespace player {

class MeshPass;
class SoundPass;
struct LayerScratch;
struct LightList;
struct VisibleSet;

enum class Status { Pending, Ready, Failed };

/// Works are drawn in this order, and within it the farthest first.
enum class DrawOrder { Opaque, SeeThrough, OverAll };

/// Whether a work has a surface smooth enough to show the room: blurred, as a rough metal does, or sharply. A
/// solid's class is unknown until its emission has been captured.
enum class RoughnessClass { Dull, Satin, Polished, Unknown };

/// The part that a draw has in a still which is drawn in tiles. The tiles need what lies outside them.
enum class Tiling { None, Overview, Tile };

/// What a work may use while it updates and draws.
struct FrameContext {
    const Frame& frame;
    const VisibleSet& visible;
    const LightList& lights;
    MeshPass& meshes;
    LayerScratch& scratch;
    Scheduler& scheduler;
    const core::Progress& progress;
    /// What has changed among the things that are drawn before this work, and where.
    std::vector<std::pair<HistoryValidity, ScreenRect>> behind{};
    Tiling tiling = Tiling::None;
    size_t viewNumber = 0;  ///< 0 is the visitor's own view; each mirror has another
    bool keepsHistory = !frame.quality.exact;
    bool floorReflected = false;  ///< the floor's planar reflection is added to the hall
    RayBudget rays{frame.quality};

    /// A context for another view within the same frame.
    FrameContext secondaryView(const VisibleSet& itsVisible, const LightList& itsLights) const {
        return {.frame = frame,
                .visible = itsVisible,
                .lights = itsLights,
                .meshes = meshes,
                .scratch = scratch,
                .scheduler = scheduler,
                .progress = progress,
                .keepsHistory = false};
    }
};

class Work : core::Pinned {
public:
    /// All that the work's look depends on.
    struct State {
        show::Tuning tuning{};
        double time = 0;       ///< wrapped by the work's period
        glm::vec3 visitor{0};  ///< for a canvas that reads where they are

        bool operator==(const State&) const = default;
    };

    Work(const show::Show& show, size_t index);
    virtual ~Work();

    size_t index() const { return index_; }
    const show::WorkId& id() const { return id_; }
    const show::Show& show() const { return show_; }
    const show::Exhibit& exhibit() const { return show_.exhibits[index_]; }
    Status status() const { return status_; }
    const std::string& error() const { return error_; }
    const State& state() const { return state_; }

    /// Takes its clock and tuning from the frame, and notes what they change.
    void follow(const Frame& frame);
    /// What the last `follow` changed.
    HistoryValidity change() const { return change_; }
    /// The stamp follows all that its look depends on.
    Stamp stamp() const { return stamp_; }
    /// The same without the clock.
    Stamp tuningStamp() const { return {stamp_.edits, retunings_}; }
    /// What it hears, so many seconds before the frame that it last followed.
    const gl::Texture& sound(double earlier = 0) const;
    const show::Track& track() const;
    double trackTime() const { return trackTime_; }
    /// Whether that frame is of an exact quality, and waits for what a moving picture would do without.
    bool isExact() const { return exact_; }
    /// The work's sound pass, or null if it has none.
    SoundPass* soundPass() const { return soundPass_.get(); }
    void setParameters(const gl::Program& program, const show::Tuning& tuning) const;
    /// The request for the program of one of the work's canvas passes.
    show::ShaderRequest requestFor(const show::CanvasPass& pass, show::Loops guard) const {
        return {.exhibit = &exhibit(), .canvasPass = &pass, .loops = guard};
    }
    /// A loop may turn endless long after its trial. llvmpipe ends it by itself, but a GPU would hang.
    show::Loops loops() const;
    /// Whether the driver has been seen to cut its loops short, which makes its picture wrong.
    bool hasCutLoops() const { return cutLoops_; }
    void noteLoops(bool cut) const { cutLoops_ = cutLoops_ || cut; }
    /// This work as a MarchedWork, a FieldWork or a FlatWork, or null if it is none.
    template <typename Ability>
    Ability* as() {
        return dynamic_cast<Ability*>(this);
    }
    template <typename Ability>
    const Ability* as() const {
        return dynamic_cast<const Ability*>(this);
    }

    /// The next two functions answer from the programs compiled so far.
    virtual bool animated() const { return false; }
    virtual bool listens() const { return false; }

    /// Runs after `follow`, and before any of the work's passes. Throws if a loop has turned endless since its trial.
    virtual void beginFrame() {}
    /// Runs each of its programs once, small, since llvmpipe compiles only at the first draw.
    virtual void warmUp(const SceneTarget& /*scene*/, const FrameContext& /*context*/) {}

    virtual RoughnessClass roughnessClass() const { return RoughnessClass::Dull; }

    virtual DrawOrder order(const Frame& /*frame*/) const { return DrawOrder::Opaque; }
    /// Updates the work's caches, once in each frame that shows it, if only in a reflection.
    virtual HistoryValidity update(const FrameContext& /*context*/) { return HistoryValidity::Valid; }

    /// Draws the work into one view of a moving picture's frame, or into one sample of a still.
    virtual void draw(const SceneTarget& /*scene*/, const FrameContext& /*context*/) {}

    /// Frees the temporal history and whatever else only a work in sight needs, when a frame has gone by without the
    /// work.
    virtual void forgetHistory() {}
    /// Drops the caches that depend on the hall, when the hall has changed round the work.
    virtual void forgetSurroundings() {}

private:
    friend class Works;

    const show::Show& show_;
    size_t index_;
    show::WorkId id_;
    Status status_ = Status::Pending;
    std::string error_;
    State state_;
    HistoryValidity change_ = HistoryValidity::Valid;
    Stamp stamp_;
    uint64_t retunings_ = 0;
    std::shared_ptr<const show::Track> track_;
    double trackTime_ = 0;
    bool exact_ = true;
    mutable bool cutLoops_ = false;
    mutable SoundTexture sound_;
    std::unique_ptr<SoundPass> soundPass_;
};

/// Thrown in the middle of a frame by a work that cannot go on.
struct WorkStopped : core::Error {
    WorkStopped(const Error& cause, size_t which) : Error(cause), index(which) {}

    size_t index;
};

/// Runs a part of a work's frame, and turns an error in it into WorkStopped.
template <typename Action>
auto onBehalfOf(const Work& work, const Action& action) {
    try {
        return action();
    } catch (const core::Error& fault) {
        throw WorkStopped(fault, work.index());
    }
}

/// A work of the class that is registered for its kind.
std::unique_ptr<Work> makeWork(const show::Show& show, size_t index);

/// One constant of this type in a class's own file ties the class to its row in show/kind.cpp.
struct KindRegistration {
    using Factory = std::unique_ptr<Work> (*)(const show::Show&, size_t);

    template <typename Class>
    static KindRegistration of(std::string_view kind) noexcept {
        return add(kind, [](const show::Show& show, size_t index) -> std::unique_ptr<Work> {
            return std::make_unique<Class>(show, index);
        });
    }
    static KindRegistration add(std::string_view kind, Factory factory);
};

}  // namespace player
