#include "player/hall/signage.hpp"

#include "player/hall/panel_pass.hpp"
#include "player/provider.hpp"

namespace player {
namespace {

constexpr glm::u8vec4 kSlate{36, 32, 30, 255};
constexpr glm::u8vec4 kGold{232, 196, 128, 255};
constexpr glm::u8vec4 kIvory{226, 220, 206, 255};
constexpr glm::u8vec4 kCoral{255, 158, 133, 255};

gl::Texture typeset(core::Image image, const std::vector<show::Paragraph>& paragraphs, glm::ivec2 margin) {
    if (image.size.y > 1) Provider::current().typeset(image, paragraphs, margin);
    image.flip();
    return gl::Texture({.size = image.size, .sampling = {gl::Filter::Mipmap}, .pixels = image.pixels.data()});
}

/// Just before the middle of a hung work, and where a standing one will be, facing its viewpoint.
show::Quad placeOfPendingSign(const show::Exhibit& work) {
    const glm::vec3 way = work.viewpoint - work.box.centre;
    const float turn = work.hangs() ? glm::radians(work.box.turn) : std::atan2(way.x, way.z);
    const glm::mat4 facing = glm::rotate(glm::translate(work.box.centre), turn, core::kUp);
    return {glm::translate(facing, {0, 0, 0.01F}), glm::vec2(0.4F, 0.1F) * std::min(work.box.size(), 4.F)};
}

/// The work's error, without the folder.
std::string briefly(const Work& work) {
    const std::string folder = work.exhibit().file.parent_path() / "";
    return work.error().substr(work.error().starts_with(folder) ? folder.size() : 0);
}

}  // namespace

std::vector<Signage::Sign> Signage::select(const Works& works, const std::function<bool(int room)>& inRoom,
                                           const std::function<bool(const show::Quad&)>& shows) {
    std::vector<Sign> signs;
    for (const show::Placard& placard : hall_.placards) {
        const Work& work = works[placard.exhibit];
        if (inRoom(work.exhibit().room) && shows(placard.quad)) signs.push_back({placard.quad, &placardOf(work)});
    }
    for (const Work& work : works.all()) {
        if (work.status() == Status::Ready || !work.exhibit().hangs() || work.show().soloWork() ||
            !inRoom(work.exhibit().room))
            continue;
        const show::Quad opening(work.exhibit().box.worldFromObject(), work.exhibit().box.halfSize);
        if (shows(opening)) signs.push_back({opening, &noticeOf(work)});
    }
    for (const Work& work : works.all()) {
        if (work.status() != Status::Pending || work.show().soloWork() || !inRoom(work.exhibit().room)) continue;
        if (const show::Quad quad = placeOfPendingSign(work.exhibit()); shows(quad))
            signs.push_back({quad, &pendingSign()});
    }
    for (const show::Inscription& inscription : hall_.inscriptions) {
        if (inRoom(inscription.room) && shows(inscription.quad))
            signs.push_back({inscription.quad, &pictureOf(inscription), true});
    }
    return signs;
}

void Signage::draw(const SceneTarget& scene, const PortalCuller& culler, const Works& works, int taps,
                   std::optional<gl::Rect> scissor, bool withPanels) {
    const auto shows = [&](const show::Quad& quad) {
        return glm::dot(scene.view.camera.roundedEye() - quad.centre(), quad.normal()) > 0 &&
               culler.mayShow(quad.aabb());
    };
    for (const Sign& sign : select(works, [&](int room) { return culler.isNear(room); }, shows)) {
        if (sign.isInscription || withPanels)
            (sign.isInscription ? drawInscription : drawPanel)({sign.quad, sign.picture, taps}, scene, scissor);
    }
}

const gl::Texture& Signage::placardOf(const Work& work) {
    const show::Exhibit& exhibit = work.exhibit();
    const bool failed = work.status() == Status::Failed;
    const std::string& words = failed ? work.error() : exhibit.about;
    auto found = placards_.find(work.id());
    if (found == placards_.end() || found->second.words != words) {
        std::vector<show::Paragraph> paragraphs{{exhibit.title, true, 92, kGold}};
        if (!exhibit.author.empty()) paragraphs.push_back({"by " + exhibit.author, false, 60, kGold});
        if (!words.empty()) paragraphs.push_back({failed ? briefly(work) : words, false, 56, failed ? kCoral : kIvory});
        Lettering sign{words, typeset(core::Image(show::kPlacardHalfSize * 2000.F, kSlate), paragraphs, {52, 30})};
        found = placards_.insert_or_assign(work.id(), std::move(sign)).first;
    }
    return found->second.picture;
}

const gl::Texture& Signage::noticeOf(const Work& work) {
    auto found = notices_.find(work.id());
    if (found == notices_.end() || found->second.words != work.error()) {
        const glm::ivec2 size =
            work.error().empty() ? glm::vec2(1) : glm::vec2(work.exhibit().source.aspect, 1) * 480.F;
        Lettering sign{work.error(),
                       typeset(core::Image(size, kSlate), {{briefly(work), false, 44, kCoral}}, size / 14)};
        found = notices_.insert_or_assign(work.id(), std::move(sign)).first;
    }
    return found->second.picture;
}

const gl::Texture& Signage::pendingSign() {
    const show::Paragraph line{.text = "Compiling\u2026", .size = 72, .colour = kGold, .centred = true};
    if (!pending_) pending_.emplace(typeset(core::Image({600, 150}, kSlate), {line}, {8, 0}));
    return *pending_;
}

void Signage::forget(const show::WorkId& work) {
    placards_.erase(work);
    notices_.erase(work);
}

const gl::Texture& Signage::pictureOf(const show::Inscription& inscription) {
    if (!inscriptions_.contains(inscription.text)) {
        const show::Paragraph line{.text = inscription.text, .size = 128, .tracking = 0.12F, .centred = true};
        inscriptions_.emplace(inscription.text,
                              typeset(core::Image(show::Inscription::kHalfSize * 900.F), {line}, {8, 0}));
    }
    return inscriptions_.at(inscription.text);
}

}  // namespace player
