// Asks a desktop driver what it can do.
#include "gl/caps.hpp"

#include "gl/query.hpp"

namespace gl {
namespace {

GLint integer(GLenum name) {
    GLint value = 0;
    glGetIntegerv(name, &value);
    return value;
}

bool hasExtension(std::string_view name) {
    for (GLint i = integer(GL_NUM_EXTENSIONS) - 1; i >= 0; --i) {
        if (name == reinterpret_cast<const char*>(glGetStringi(GL_EXTENSIONS, i))) return true;
    }
    return false;
}

/// Tries that clock, since macOS accepts GL_TIMESTAMP and then answers 0.
bool ticks(GLenum clock) {
    GLint bits = 0;
    glGetQueryiv(clock, GL_QUERY_COUNTER_BITS, &bits);
    if (bits == 0) return false;
    Target target({{Format::Rgba8}});
    const Handle query(Object::Query);
    if (clock == GL_TIME_ELAPSED) glBeginQuery(clock, query.id());
    target.resize({64, 64});
    clock == GL_TIME_ELAPSED ? glEndQuery(clock) : glQueryCounter(query.id(), clock);
    return answerTo(query) > 0;
}

}  // namespace

Caps Caps::ofDriver(void* (*find)(const char*)) {
    constexpr GLenum kResetNotification = 0x8256;
    constexpr GLint kLoseContextOnReset = 0x8252;
    const auto text = [](GLenum name) { return reinterpret_cast<const char*>(glGetString(name)); };
    Caps found{.renderer = text(GL_RENDERER), .version = text(GL_VERSION)};
    found.software = found.renderer.starts_with("llvmpipe");
    found.timer = ticks(GL_TIMESTAMP) ? Timer::Timestamps : ticks(GL_TIME_ELAPSED) ? Timer::Elapsed : Timer::None;
    if (std::min(integer(GL_MAX_COLOR_TEXTURE_SAMPLES), integer(GL_MAX_DEPTH_TEXTURE_SAMPLES)) >= 4)
        found.multisampling = Multisampling::Textures;
    found.clipDistances = found.filtersFloats = true;
    found.textureUnits = integer(GL_MAX_COMBINED_TEXTURE_IMAGE_UNITS);
    found.largestTarget = integer(GL_MAX_RENDERBUFFER_SIZE);
    if (hasExtension("GL_ARB_robustness") && integer(kResetNotification) == kLoseContextOnReset)
        found.resetStatus = reinterpret_cast<GLenum (*)()>(find("glGetGraphicsResetStatusARB"));
    return found;
}

}  // namespace gl
