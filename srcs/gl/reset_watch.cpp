#include "gl/reset_watch.hpp"

#include "gl/caps.hpp"

namespace gl {

bool ResetWatch::poll() {
    constexpr GLenum kInnocent = 0x8254;
    if (seen_ || caps().resetStatus == nullptr) return seen_;
    const GLenum status = caps().resetStatus();
    seen_ = status != GL_NO_ERROR;
    if (!seen_ || isolates) suspects_.clear();
    suspects_.merge(std::exchange(latest_, {}));
    if (status == kInnocent) suspects_.clear();
    return seen_;
}

void ResetWatch::noteDrawOf(const std::string& work) {
    latest_.insert(work);
    if (!isolates) return;
    glFinish();
    poll();
}

ResetWatch& resetWatch() {
    static ResetWatch current;
    return current;
}

}  // namespace gl
