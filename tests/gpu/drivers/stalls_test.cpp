// A steady frame makes no call that waits for the driver, but for the guard of a loop that is truly open.
#include "gl/caps.hpp"
#include "support/rig.hpp"

namespace tests {
namespace {

/// Counts the calls of one of glad's functions for as long as it lives. It calls `waits` with their arguments.
template <auto& Function, typename = std::remove_reference_t<decltype(Function)>>
class Stall;

std::map<std::string, int> stalls;

template <auto& Function, typename Result, typename... Arguments>
class Stall<Function, Result (*)(Arguments...)> : core::Pinned {
public:
    explicit Stall(const char* name, bool (*waits)(Arguments...) = [](Arguments...) { return true; }) {
        label = name;
        test = waits;
        real = std::exchange(Function, [](Arguments... arguments) {
            if (test(arguments...)) ++stalls[label];
            return real(arguments...);
        });
    }
    ~Stall() { Function = real; }

private:
    static inline const char* label = nullptr;
    static inline bool (*test)(Arguments...) = nullptr;
    static inline Result (*real)(Arguments...) = nullptr;
};

class Stalls : public GpuTest {
protected:
    /// In 10 frames, standing with the clock running, on the path that a GPU takes.
    static std::map<std::string, int> stallsOf(const Words& view) {
        gl::caps().software = false;
        Rig rig(view);
        const auto play = [&](int frames) {
            for (int i = 0; i < frames; ++i) {
                rig.frame.time += 1 / 60.0;
                rig.renderer.draw(rig.frame);
            }
        };
        rig.frame.quality.canvasSeconds = 1000;  // so that no canvas changes its size
        play(90);
        stalls.clear();
        // A read into a pixel buffer has no address, and does not wait.
        const Stall<glad_glReadPixels> reads(
            "glReadPixels", [](GLint, GLint, GLsizei, GLsizei, GLenum, GLenum, void* into) { return into != nullptr; });
        const Stall<glad_glClientWaitSync> fences("glClientWaitSync",
                                                  [](GLsync, GLbitfield, GLuint64 wait) { return wait > 0; });
        const Stall<glad_glFinish> finishes("glFinish");
        const Stall<glad_glGetError> errors("glGetError");
        const Stall<glad_glGetIntegerv> integers("glGetIntegerv");
        const Stall<glad_glGetUniformIndices> indices("glGetUniformIndices");
        const Stall<glad_glGetActiveUniformsiv> types("glGetActiveUniformsiv");
        const Stall<glad_glGetUniformLocation> locations("glGetUniformLocation");
        const Stall<glad_glCheckFramebufferStatus> targets("glCheckFramebufferStatus");
        const Stall<glad_glLinkProgram> links("glLinkProgram");
        play(10);
        return stalls;
    }

    Words looping(const std::string& head) const {
        return {"--solo",
                scratch_.write(
                    "a.frag", "#define ZERO (min(iFrame, 0))\nvoid mainImage(out vec4 c, vec2 p) { c = vec4(0); for (" +
                                  head + "; i++) c += sin(iTime + float(i)); }")};
    }
};

TEST_F(Stalls, NoneAtTheEntrance) { EXPECT_THAT(stallsOf({}), testing::IsEmpty()); }

TEST_F(Stalls, NoneForALoopThatOnlyHidesItsCount) {
    for (const char* head :
         {"int i = ZERO; i < 64", "int i = min(0, iFrame) - 1; i < 64 + ZERO", "int i = int(min(iTime, 0.0)); i < 64"})
        EXPECT_THAT(stallsOf(looping(head)), testing::IsEmpty()) << head;
}

TEST_F(Stalls, OneReadInEachFrameForALoopThatIsOpen) {
    for (const char* head : {"int i = ZERO; i < iFrame", "int i = min(-iFrame, 0); i < 64"})
        EXPECT_THAT(stallsOf(looping(head)), testing::ElementsAre(testing::Pair("glReadPixels", 10))) << head;
}

}  // namespace
}  // namespace tests
