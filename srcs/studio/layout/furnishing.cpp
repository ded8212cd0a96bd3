#include "studio/layout/furnishing.hpp"

#include <bit>

#include "studio/layout/furniture.hpp"
#include "studio/layout/placard_places.hpp"

namespace studio {
namespace {

constexpr float kLedges = 0.055F;  // by which a plinth's cap and foot stand out, and a little more
constexpr float kHair = 0.004F;    // between a contact shadow and what it lies on

glm::mat4 standing(glm::vec3 at, float degrees) {
    return glm::translate(at) * glm::rotate(glm::radians(degrees), core::kUp);
}

class Furnisher {
public:
    Furnisher(show::Hall& hall, const Gallery& gallery) : hall_(hall), gallery_(gallery) {}

    void stand(const Exhibit& exhibit, size_t index, Neighbours room) {
        const core::Box plinth = show::plinthTopOf(exhibit);
        const glm::vec3 foot = plinth.centre * glm::vec3(1, 0, 1);
        const float height = plinth.centre.y;
        const glm::vec2 top(plinth.halfSize.x, plinth.halfSize.z);
        if (exhibit.walkIn) {
            shadowOnFloor(standing(foot, exhibit.box.turn),
                          glm::vec2(exhibit.box.halfSize.x * exhibit.box.scale - 0.3F), 1.4F, 0.8F);
        } else if (height >= 0.05F && exhibit.hints.plinth) {
            const glm::mat4 placement = standing(foot, exhibit.box.turn);
            hall_.props.push_back({plinths_.of({2 * top.x, height, 2 * top.y}), placement, exhibit.room});
            hall_.props.back().occluder = {exhibit.box.centre, 1.3F * (exhibit.box.centre.y - height)};
            const glm::vec2 shaft = glm::max(1.F - kLedges / top, 0.5F);
            hall_.props.back().shadowScale = {shaft.x, 1, shaft.y};
            shadowOnFloor(placement, top, 0.35F + exhibit.box.halfSize.x * exhibit.box.scale, 0.25F);
        }

        if (!exhibit.hints.placard) return;
        const glm::mat4 placement = lecternPlacement(exhibit, room, gallery_.insideOf(exhibit.room));
        const float scale = placardScale(exhibit);
        hall_.props.push_back(
            {.model = lecterns_.of(scale), .worldFromModel = placement, .room = exhibit.room, .shadowScale = {}});
        hall_.placards.push_back({{placement * lecternFromPlacard(scale), scale * show::kPlacardHalfSize}, index});
        shadowOnFloor(placement, glm::vec2(0.1F), 0.2F, 0.15F);
    }

    void hang(const Exhibit& exhibit, size_t index, Neighbours room) {
        const glm::vec2 half = exhibit.box.halfSize * exhibit.box.scale;
        const glm::mat4 placement = standing(exhibit.box.centre, exhibit.box.turn);
        hall_.props.push_back({(exhibit.hints.frame ? frames_ : stretchers_).of(half), placement, exhibit.room});
        const glm::mat4 onWall = glm::translate(placement, {0, 0, kHair - kHangingDepth});
        addContactShadow(glm::translate(onWall, {0, 0.15F, 0}), 0.8F * half, 1.7F, -1.5F);
        shadowOfFrame(onWall, exhibit.hints.frame ? half : half - kFrameWidth);
        if (!exhibit.hints.placard) return;

        const glm::vec3 aside(placardOffset(exhibit, room, gallery_.insideOf(exhibit.room)), 0.016F);
        const float scale = placardScale(exhibit);
        hall_.props.push_back({boards_.of(scale), glm::translate(onWall, aside), exhibit.room});
        hall_.placards.push_back({{glm::translate(onWall, aside), scale * show::kPlacardHalfSize}, index});
    }

    void hang(const show::Mirror& mirror) {
        const glm::mat4 placement = mirror.box.worldFromObject();
        hall_.props.push_back({std::make_shared<show::Model>(makeMirror(mirror.box.halfSize)), placement, mirror.room});
        shadowOfFrame(glm::translate(placement, {0, 0, kHair - kHangingDepth}), mirror.box.halfSize);
    }

    /// Adds benches along the side walls, wherever they are in the way of no work and no viewpoint.
    void addBenches(int room, const std::vector<const Exhibit*>& works) {
        for (const glm::vec2 at :
             {glm::vec2(-4.95F, -3.6F), {4.95F, -3.6F}, {-4.95F, 3.6F}, {4.95F, 3.6F}, {-2.4F, 0}, {2.4F, 0}}) {
            const glm::mat4 placement = standing(gallery_.placeIn(room, {at.x, 0, at.y}), 90);
            const core::Aabb needed =
                core::Aabb::around({}, kBenchSize / 2.F + glm::vec3(0.35F, 9, 0.35F)).transformed(placement);
            const auto hindered = [&](const Exhibit* work) {
                return needed.overlaps(work->footprint()) || needed.contains({work->viewpoint, work->viewpoint});
            };
            if (std::ranges::any_of(works, hindered)) continue;
            hall_.props.push_back({bench_, placement, room});
            shadowOnFloor(placement, glm::vec2(kBenchSize.x, kBenchSize.z) / 2.F - 0.15F, 0.8F, 0.45F);
        }
    }

private:
    /// Furniture of one kind and size shares a model.
    template <typename Size>
    struct Stock {
        using Bytes = std::array<uint8_t, sizeof(Size)>;

        show::Model (*make)(Size);
        std::map<Bytes, std::shared_ptr<const show::Model>> made{};

        std::shared_ptr<const show::Model> of(Size size) {
            auto& model = made[std::bit_cast<Bytes>(size)];
            if (!model) model = std::make_shared<show::Model>(make(size));
            return model;
        }
    };

    void addContactShadow(const glm::mat4& placement, glm::vec2 halfSize, float reach, float darkness) {
        hall_.contactShadows.push_back(
            {placement, show::Quad(placement, halfSize + reach).aabb(), halfSize, reach, darkness});
    }

    void shadowOfFrame(const glm::mat4& onWall, glm::vec2 halfOpening) {
        addContactShadow(glm::translate(onWall, {0, -0.06F, 0}), halfOpening + kFrameWidth - 0.03F, 0.3F, 0.8F);
    }

    void shadowOnFloor(const glm::mat4& placement, glm::vec2 halfSize, float reach, float darkness) {
        addContactShadow(glm::rotate(glm::translate(placement, kHair * core::kUp), glm::radians(-90.F), {1, 0, 0}),
                         halfSize, reach, darkness);
    }

    show::Hall& hall_;
    const Gallery& gallery_;
    Stock<float> lecterns_{makeLectern}, boards_{makePlacardBoard};
    Stock<glm::vec2> frames_{makeFrame}, stretchers_{makeStretcher};
    Stock<glm::vec3> plinths_{makePlinth};
    std::shared_ptr<const show::Model> bench_ = std::make_shared<show::Model>(makeBench());
};

}  // namespace

void furnish(show::Hall& hall, const Gallery& gallery) {
    Furnisher furnisher(hall, gallery);
    std::vector<std::vector<const Exhibit*>> rooms(gallery.rooms.size());
    for (const Exhibit& exhibit : gallery.exhibits) rooms[exhibit.room].push_back(&exhibit);
    for (size_t i = 0; i < gallery.exhibits.size(); ++i) {
        const Exhibit& exhibit = gallery.exhibits[i];
        if (exhibit.hangs()) {
            furnisher.hang(exhibit, i, rooms[exhibit.room]);
        } else {
            furnisher.stand(exhibit, i, rooms[exhibit.room]);
        }
    }
    for (const show::Mirror& mirror : gallery.mirrors) furnisher.hang(mirror);
    for (int room = 0; room < gallery.museumRooms(); ++room) furnisher.addBenches(room, rooms[room]);
}

}  // namespace studio
