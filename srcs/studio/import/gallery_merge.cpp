#include "studio/import/gallery_merge.hpp"

namespace studio {
namespace {

/// The count of rooms that the gallery describes, or that one of its works asks for.
int roomsTaken(const Gallery& gallery) {
    auto count = static_cast<int>(gallery.rooms.size());
    for (const Exhibit& exhibit : gallery.exhibits) {
        const auto position = exhibit.hints.position;
        count = std::max(
            count, position ? gallery.roomAt(*position) + 1 : exhibit.hints.room.value_or(exhibit.hints.along ? 1 : 0));
    }
    for (const show::Mirror& mirror : gallery.mirrors) count = std::max(count, gallery.roomAt(mirror.box.centre) + 1);
    return count;
}

void moveOn(Gallery& gallery, int rooms, glm::dvec3 shift) {
    for (Exhibit& exhibit : gallery.exhibits) {
        PlacementHints& hints = exhibit.hints;
        hints.room = hints.room.value_or(1) + rooms;
        if (hints.position) *hints.position += shift;
        if (hints.light) *hints.light += shift;
    }
    for (show::Mirror& mirror : gallery.mirrors) mirror.box.centre += shift;
    for (show::Shot& shot : gallery.script) {
        if (!shot.exhibit.empty()) continue;
        for (show::Shot::Pose& pose : shot.path) pose = {pose.eye + shift, pose.target + shift};
    }
}

template <typename List>
void addTo(List& list, List& more) {
    std::ranges::move(more, std::back_inserter(list));
}

}  // namespace

void makeNamesDistinct(std::vector<Exhibit>& exhibits) {
    std::map<std::string, int> uses;
    for (Exhibit& exhibit : exhibits) {
        const std::string stem = exhibit.name;
        while (uses[exhibit.name]++ > 0) exhibit.name = fmt::format("{}-{}", stem, uses[stem]);
    }
}

void merge(Gallery& gallery, Gallery later, const std::filesystem::path& laterFile) {
    const int first = roomsTaken(gallery);
    const bool hasPlan = first > 0 || gallery.ownHall;
    if (later.ownHall && hasPlan) {
        gallery.warnings.push_back(core::describe(
            {laterFile}, "warning", "its hall is left out, since an earlier gallery file has the building"));
    } else if (later.ownHall) {
        gallery.ownHall = later.ownHall;
        gallery.hallFile = later.hallFile;
    }
    if (gallery.welcome.empty()) gallery.welcome = later.welcome;
    if (gallery.audio.empty()) gallery.audio = later.audio;
    if (gallery.entrance == show::kEntrance && !hasPlan) gallery.entrance = later.entrance;
    if (gallery.title == Gallery().title) gallery.title = later.title;
    if (roomsTaken(later) > 0 && first > 0 && !gallery.ownHall) {
        while (std::ssize(gallery.rooms) < first) gallery.rooms.push_back(show::Room::numbered(gallery.rooms.size()));
        moveOn(later, first, gallery.thresholdAfter(first - 1) - glm::vec3(0, 0, later.roomNumbered(0).length() / 2));
    }
    addTo(gallery.rooms, later.rooms);
    addTo(gallery.mirrors, later.mirrors);

    std::map<std::string, size_t> indices;  // of the later works, by the names that its file knows them by
    for (size_t i = 0; i < later.exhibits.size(); ++i)
        indices.try_emplace(later.exhibits[i].name, gallery.exhibits.size() + i);
    addTo(gallery.exhibits, later.exhibits);
    makeNamesDistinct(gallery.exhibits);
    const auto rename = [&](std::string& name) { name = name.empty() ? "" : gallery.exhibits[indices.at(name)].name; };
    for (show::Shot& shot : later.script) rename(shot.exhibit);
    for (show::Requirement& requirement : later.requirements) rename(requirement.exhibit);
    addTo(gallery.script, later.script);
    addTo(gallery.requirements, later.requirements);
    gallery.sources.merge(later.sources);
}

}  // namespace studio
