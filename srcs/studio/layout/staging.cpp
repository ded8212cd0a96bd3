#include "studio/layout/staging.hpp"

#include "studio/glsl/dialects/channels.hpp"
#include "studio/glsl/dialects/dialect.hpp"
#include "studio/layout/daylight.hpp"
#include "studio/layout/furnishing.hpp"
#include "studio/layout/room_shell.hpp"

namespace studio {
namespace {

void addRooms(show::Hall& hall, const show::Venue& venue) {
    for (int room = 0; room < venue.museumRooms(); ++room) {
        hall.props.push_back(
            {roomShell(room, venue), glm::translate(venue.centreOf(room)), room, show::Prop::Role::Room});
        const std::string& title = venue.rooms[room].title;
        if (title.empty()) continue;
        const glm::vec3 besideTheDoor = venue.placeIn(room, {-3.7F, 3.8F, show::kRoomInside.low.z + 0.005F});
        hall.inscriptions.push_back({{glm::translate(besideTheDoor), show::Inscription::kHalfSize}, title, room});
    }
}

show::Hall buildHall(const Gallery& gallery) {
    show::Hall hall;
    for (size_t i = 0; i < gallery.exhibits.size(); ++i) {
        const Exhibit& exhibit = gallery.exhibits[i];
        if (exhibit.walkable()) hall.gates.push_back({exhibit.box, i});
        if (exhibit.kind().stopsFlyers) hall.solids.push_back({exhibit.box, i, exhibit.perturbs(), exhibit.walkIn});
        if (!exhibit.model) continue;
        hall.props.push_back({exhibit.model, exhibit.box.worldFromObject() * exhibit.objectFromModel(), exhibit.room,
                              show::Prop::Role::Work, i});
    }
    if (gallery.soloWork()) return hall;

    furnish(hall, gallery);
    if (gallery.ownHall) {
        hall.props.push_back({gallery.ownHall, glm::mat4(1), 0, show::Prop::Role::OwnHall});
    } else {
        addRooms(hall, gallery);
    }
    return hall;
}

void copyFromDialect(show::CanvasPass& pass) {
    pass.hostUniforms = glsl::dialectNamed(pass.dialect).uniforms;
    for (int i = 0; i < show::kChannelCount; ++i) pass.samplers.at(i) = glsl::samplerFor(pass, i);
}

}  // namespace

show::Show stageWorks(const Gallery& gallery) {
    show::Show staged{gallery, gallery.title, {}, gallery.requirements, gallery.script, {}, gallery.welcome};
    for (const Exhibit& exhibit : gallery.exhibits) {
        show::Exhibit& work = staged.exhibits.emplace_back(exhibit);
        work.trusted = exhibit.builtIn();
        copyFromDialect(work.source.hooks);
        std::ranges::for_each(work.source.passes, copyFromDialect);
        if (work.source.sound) copyFromDialect(*work.source.sound);
    }
    return staged;
}

show::Show stage(const Gallery& gallery) {
    show::Show staged = stageWorks(gallery);
    staged.hall = buildHall(gallery);
    if (staged.museumRooms() > 0) addKeyLights(staged);
    return staged;
}

}  // namespace studio
