// An exhibit as the renderer holds it: its programs, and whether they may be drawn yet.
#pragma once

#include "gl/program.hpp"
#include "render/shot.hpp"
#include "render/sound_texture.hpp"

namespace render {

enum class Status { Pending, Ready, Failed };

void setParameter(const gl::Program& program, const glsl::Parameter& parameter, glm::vec4 value);

class Work {
public:
    /// All that its look depends on.
    struct State {
        scene::Tuning tuning{};
        double time = 0;  ///< wrapped by the work's period

        bool operator==(const State&) const = default;
    };

    Work(const scene::Gallery& gallery, size_t index);

    size_t index() const { return index_; }
    const scene::Exhibit& exhibit() const { return gallery_->exhibits[index_]; }
    glsl::Kind kind() const { return exhibit().source.kind; }
    bool solo() const { return gallery_->solo; }
    /// Tells its pixels from its neighbours', as a byte's worth from 0 to 1. Meshes have 0, and panels 1.
    float mark() const { return static_cast<float>(index_ % 250 + 1) / 255; }

    Status status() const { return status_; }
    const std::string& error() const { return error_; }
    const State& state() const { return state_; }
    Change change() const { return change_; }
    /// Whether a program made so far reads the clock: any, or the one for that pass.
    bool animated(const std::string& fragment = "") const;

    /// Whether one reads any of those uniforms of a web host.
    bool reads(std::initializer_list<const char*> uniforms) const;

    /// Whether it follows the sound.
    bool listens() const;

    /// When the gallery has changed around it.
    void moveTo(size_t index) { index_ = index; }
    void markReady() { status_ = Status::Ready; }
    void fail(std::string error);
    /// A ready work gives up its programs, and is pending again.
    void release();

    /// Takes its clock and tuning from the frame, and notes what they change.
    void follow(const Frame& frame);

    /// What it hears, so many seconds before the frame that it last followed.
    const gl::Texture& sound(double earlier = 0) const;

    /// Its code inside a pass of shaders/engine, compiled when first asked for, in use, and given the work's clock,
    /// parameters, bounds and light.
    const gl::Program& use(const std::string& vertex, const std::string& fragment,
                           std::vector<std::string> defined = {});
    /// A canvas's pass, in use, but given nothing yet.
    const gl::Program& use(size_t pass);
    void describeTo(const gl::Program& program) const;

    float clearance = 0;  ///< metres from the eye to a solid that it is diving into; otherwise 0

private:
    glsl::Loops loops() const;

    const scene::Gallery* gallery_;
    size_t index_;
    Status status_ = Status::Pending;
    std::string error_;
    std::map<std::pair<std::string, std::vector<std::string>>, gl::Program> programs_;
    State state_;
    std::shared_ptr<const audio::Track> track_;
    double trackTime_ = 0;
    mutable SoundTexture sound_;
    Change change_ = Change::None;
};

}  // namespace render
