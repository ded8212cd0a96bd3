// One work of a show: its code or its model, its words, and its place.
#pragma once

#include "show/canvas_input.hpp"
#include "show/exhibit_source.hpp"
#include "show/model.hpp"

namespace show {

/// A plane through a solid, on which its distance field is drawn. The solid is cut away before it.
struct Slice {
    static constexpr float kReach = 1.35F;  ///< of the drawing, as a share of the box

    int axis = 2;      ///< of the work's own space, that the plane is square to
    float offset = 0;  ///< from -1 to 1 across the box

    bool operator==(const Slice&) const = default;

    /// The drawing runs from -1 to 1 in X and Y of its own space.
    glm::mat4 objectFromSlice(const core::Box& box) const;
};

/// What a visitor can change about a work.
struct Tuning {
    glm::vec3 light{0};                         ///< in the world
    std::map<std::string, glm::vec4> values{};  ///< by parameter
    CanvasInput input{};
    double timeShift = 0;  ///< of its clock from the gallery's
    bool ramping = false;  ///< its values are changing gently
    std::optional<Slice> slice{};

    bool operator==(const Tuning&) const = default;
};

/// Finds a work again after a reload, which may give it another index or another name. It starts as the work's name.
struct WorkId {
    std::string name;

    auto operator<=>(const WorkId&) const = default;
};

struct Exhibit {
    std::string name;
    std::string title;
    std::string author;
    std::string about;
    std::filesystem::path file;  ///< which its errors name
    ExhibitSource source;
    std::shared_ptr<const Model> model;  ///< null while it is read in the background
    std::string error;                   ///< why the file could not be read; such a work keeps its place, empty
    bool trusted = false;                ///< its loops are known to end, so they need no guard

    core::Box box;
    int room = 0;
    bool walkIn = false;  ///< a solid that stands on the floor or in it, and whose surface stops a walker
    glm::vec3 spotlight{1.9F, 1.72F, 1.45F};  ///< what a white surface shows, facing the light at its full strength
    Tuning tuning;
    glm::vec3 viewpoint{0};
    glm::vec3 focus{0};  ///< what the viewpoint looks at

    std::optional<WorkId> identity;  ///< unless that is its name

    WorkId id() const { return identity.value_or(WorkId{name}); }
    const Kind& kind() const { return *source.kind; }
    bool hasCode() const { return !kind().hooks.empty(); }
    /// Whether the work is on a wall. Otherwise it stands on a plinth.
    bool hangs() const { return kind().hangs; }
    bool walkable() const { return hangs() && !kind().flat && source.functions.contains("worldSdf"); }
    /// Whether the work has the hooks for a dive beyond what floats can show.
    bool perturbs() const { return kind().allowsDive && source.functions.contains("diveSdf"); }
    /// Metres from the work's middle down to its plinth.
    float footDepth() const { return box.scale * (source.foot ? -source.foot->x : box.halfSize.y); }
    /// A place in a window's world, from which its opening shows.
    glm::vec3 placeBeyond() const { return box.toWorld(glm::vec3(-0.5F, 0.2F, -4) * box.halfSize.y); }
    /// The floor that the work takes up with its furniture, at every height.
    core::Aabb footprint() const;
};

/// The top of a work's plinth, as a flat box in metres. It is narrower than a marched work, so that a visitor can walk
/// right up and put their head in.
core::Box plinthTopOf(const Exhibit& work);

/// The index of the only exhibit that has that title, whatever the case of its ASCII letters.
template <typename Exhibits>
std::optional<size_t> findByTitle(const Exhibits& exhibits, const std::string& title, const auto& isSameText) {
    const auto lowered = [](std::string text) {
        for (char& letter : text)
            letter = letter >= 'A' && letter <= 'Z' ? static_cast<char>(letter - 'A' + 'a') : letter;
        return text;
    };
    const auto hasIt = [&](const Exhibit& work) { return isSameText(lowered(work.title), lowered(title)); };
    if (std::ranges::count_if(exhibits, hasIt) != 1) return std::nullopt;
    return static_cast<size_t>(std::ranges::find_if(exhibits, hasIt) - exhibits.begin());
}

/// The index of the exhibit that has that name.
template <typename Exhibits>
std::optional<size_t> findByName(const Exhibits& exhibits, const std::string& name) {
    const auto found = std::ranges::find(exhibits, name, &Exhibit::name);
    return found == exhibits.end() ? std::nullopt : std::optional<size_t>(found - exhibits.begin());
}

}  // namespace show
