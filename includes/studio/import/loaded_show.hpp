// Loads what a command's options ask for: the gallery, the show that is staged from that, and the first frame.
#pragma once

#include "player/frame/frame.hpp"
#include "studio/import/selection.hpp"
#include "studio/trial/trial.hpp"

namespace studio {

/// What the first frame shows.
struct ViewOptions {
    std::optional<std::string> exhibit;
    bool solo = false;
    bool through = false;
    bool tour = false;
    glm::ivec2 size{1280, 720};
    double time = 0;
    std::optional<glm::dvec3> eye;
    std::optional<glm::dvec3> target;
    float fov = core::Camera().fov;
    float shift = 0;                            ///< of the picture to the left, as a share of its width
    std::map<std::string, glm::vec3> lights;    ///< by exhibit; no name for the chosen one
    std::map<std::string, show::Slice> slices;  ///< by exhibit
    player::ViewMode mode = player::ViewMode::Lit;
    bool silence = false;
    bool panorama = false;  ///< so that the eye, unless it is given, stands clear of the walls

    bool isAskedFor() const {
        return exhibit || solo || tour || eye || target || mode != player::ViewMode::Lit || !slices.empty();
    }
};

struct ShowOptions {
    Selection selection{};
    Overrides overrides{};
    TrialOptions trial{};
    ViewOptions view{};
    std::filesystem::path audio{};
    bool listen = false;  ///< The works will hear live sound, so the gallery's own track is not read.
    std::filesystem::path post{};
    bool quiet = false;  ///< The gallery's warnings are not printed.
};

struct LoadedShow {
    Gallery gallery;
    show::Show show;
    player::Frame frame;
    std::optional<Exhibit> effect;           ///< that runs over the picture
    glm::dvec3 target{0};                    ///< what the camera looks at
    std::set<std::filesystem::path> inputs;  ///< every file that it was made from, or that its works will read

    explicit LoadedShow(const ShowOptions& options);
    /// Loads from works that have been collected already. The frame gets no sound and no effect.
    LoadedShow(const Overrides& overrides, const ViewOptions& options, Gallery collected);

private:
    void placeCamera(const ViewOptions& options, std::optional<size_t> chosen);
};

}  // namespace studio
