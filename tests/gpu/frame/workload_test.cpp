// What a moving frame does, by counting and not by the clock. Each ceiling is just above today's count. A commit that
// raises one says why.
#include "support/rig.hpp"

namespace tests {
namespace {

/// For one frame, in the mean.
struct Counts {
    double draws = 0;
    double targetChanges = 0;
    double fragments = 0;  ///< that pass the depth test, for each pixel of the frame
    double rays = 0;       ///< that hit a work, for each pixel of the frame
    double readBacks = 0;
};

/// Stands between the program and the driver for as long as it lives.
class Counter : core::Pinned {
public:
    Counter() {
        current = this;
        glad_glDrawArrays = [](GLenum mode, GLint first, GLsizei count) {
            current->countDraw(false, [&] { current->drawArrays_(mode, first, count); });
        };
        glad_glDrawElements = [](GLenum mode, GLsizei count, GLenum type, const void* indices) {
            // Only the targets of rays have both meshes drawn into them and a second colour attachment.
            current->countDraw(integer(GL_DRAW_BUFFER1) != GL_NONE,
                               [&] { current->drawElements_(mode, count, type, indices); });
        };
        glad_glReadPixels = [](GLint x, GLint y, GLsizei width, GLsizei height, GLenum format, GLenum type,
                               void* into) {
            ++current->counts.readBacks;
            current->readPixels_(x, y, width, height, format, type, into);
        };
    }
    ~Counter() {
        glad_glDrawArrays = drawArrays_;
        glad_glDrawElements = drawElements_;
        glad_glReadPixels = readPixels_;
    }

    Counts counts;

private:
    static GLint integer(GLenum name) {
        GLint value = 0;
        glGetIntegerv(name, &value);
        return value;
    }

    void countDraw(bool marches, const std::function<void()>& draw) {
        ++counts.draws;
        const GLint target = integer(GL_DRAW_FRAMEBUFFER_BINDING);
        if (std::exchange(target_, target) != target) ++counts.targetChanges;
        GLint culling = 0;  // The occlusion culler's own query leaves no room for another.
        glGetQueryiv(GL_ANY_SAMPLES_PASSED, GL_CURRENT_QUERY, &culling);
        if (culling == 0) glBeginQuery(GL_SAMPLES_PASSED, query_.id());
        draw();
        if (culling != 0) return;
        glEndQuery(GL_SAMPLES_PASSED);
        GLuint passed = 0;
        glGetQueryObjectuiv(query_.id(), GL_QUERY_RESULT, &passed);
        counts.fragments += passed;
        if (marches) counts.rays += passed;
    }

    static inline Counter* current = nullptr;

    PFNGLDRAWARRAYSPROC drawArrays_ = glad_glDrawArrays;
    PFNGLDRAWELEMENTSPROC drawElements_ = glad_glDrawElements;
    PFNGLREADPIXELSPROC readPixels_ = glad_glReadPixels;
    gl::Handle query_{gl::Object::Query};
    GLint target_ = 0;
};

/// The built-in gallery at `low`, circling its target by so many degrees in a frame, with the clock running.
Counts countsOf(Rig& rig, std::optional<size_t> exhibit, float orbit) {
    constexpr int kFrames = 30;
    const auto [eye, target] = rig.loaded.show.viewOf(exhibit);
    const auto play = [&, eye = eye, target = target](int first) {
        for (int number = first; number < first + kFrames; ++number) {
            rig.look(core::orbit(eye, target, orbit * static_cast<float>(number)), target);
            rig.frame.time += 1 / 60.0;
            rig.renderer.draw(rig.frame);
            gl::finish();
        }
    };
    play(-2 * kFrames);
    Counter counter;
    play(-kFrames);
    const Counts& sum = counter.counts;
    const double pixels = static_cast<double>(kFrames) * rig.frame.size.x * rig.frame.size.y;
    return {sum.draws / kFrames, sum.targetChanges / kFrames, sum.fragments / pixels, sum.rays / pixels,
            sum.readBacks / kFrames};
}

void expectAtMost(const char* view, const Counts& counts, const Counts& ceiling) {
    SCOPED_TRACE(view);

    EXPECT_LE(counts.draws, ceiling.draws);
    EXPECT_LE(counts.targetChanges, ceiling.targetChanges);
    EXPECT_LE(counts.fragments, ceiling.fragments);
    EXPECT_LE(counts.rays, ceiling.rays);
    EXPECT_GT(counts.rays, 0.8 * ceiling.rays);  // the works must not lose theirs either
    EXPECT_LE(counts.readBacks, ceiling.readBacks);
}

using Workload = GpuTest;

TEST_F(Workload, StaysUnderItsCeilings) {
    Rig rig({"--size", "480x270"});
    rig.frame.quality = player::kLow;
    rig.frame.quality.canvasSeconds = 1000;  // A canvas paces itself by the clock, and must not give way here.
    expectAtMost("the entrance", countsOf(rig, std::nullopt, 0.1F), {170, 31, 2.75, 0.03, 0.5});
    expectAtMost("the Mandelbox", countsOf(rig, rig.loaded.gallery.find("mandelbox"), 0.3F),
                 {175, 36, 3.35, 0.042, 1.8});
    expectAtMost("standing at Pulse, which glows", countsOf(rig, rig.loaded.gallery.find("pulse"), 0),
                 {32, 14.6, 3.45, 0.036, 2.25});
    expectAtMost("standing at the Julia set", countsOf(rig, rig.loaded.gallery.find("julia"), 0),
                 {20, 11.5, 2.45, 0.03, 2});
}

}  // namespace
}  // namespace tests
