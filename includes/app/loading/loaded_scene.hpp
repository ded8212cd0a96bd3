// The gallery, its hall and the first frame, as the options ask for them.
#pragma once

#include "app/options.hpp"
#include "scene/hall/hall.hpp"

namespace app {

struct LoadedScene {
    scene::Gallery gallery;
    scene::Hall hall;
    render::Frame frame;
    glm::dvec3 target{0};                    ///< what the camera looks at
    std::set<std::filesystem::path> inputs;  ///< every file that it was made from, or that its works will read

    explicit LoadedScene(const Options& options);
    /// From works that have been collected already. The frame gets no sound and no effect.
    LoadedScene(const Options& options, scene::Gallery collected);

private:
    void placeCamera(const Options& options, std::optional<size_t> chosen);
};

}  // namespace app
