// Makes pending works ready without stalling the window. Each is first checked in a child process, which leaves
// the compiled code in the driver's disk cache for this process to pick up.
#pragma once

#include "app/options.hpp"
#include "base/process.hpp"
#include "render/renderer.hpp"

namespace app {

class Preparer {
public:
    explicit Preparer(const Options& options) : options_(options) {}

    /// Call it once a frame. It takes the works nearest to `eye` first.
    void update(render::Renderer& renderer, glm::vec3 eye);

    /// The title of the work being prepared, or nothing.
    const std::string& busyWith() const { return title_; }

private:
    void start(const render::Renderer& renderer, glm::vec3 eye);

    const Options& options_;
    std::optional<base::Process> trial_;
    size_t exhibit_ = 0;
    std::string title_;
};

}  // namespace app
