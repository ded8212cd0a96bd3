#include "render/raster/signage.hpp"

#include "base/text/typesetting.hpp"
#include "scene/hall/furniture.hpp"
#include "scene/hall/layout.hpp"

namespace render {
namespace {

constexpr glm::u8vec4 kSlate{36, 32, 30, 255};
constexpr glm::u8vec4 kGold{232, 196, 128, 255};
constexpr glm::u8vec4 kIvory{226, 220, 206, 255};
constexpr glm::u8vec4 kCoral{255, 158, 133, 255};

gl::Texture typeset(base::Image image, const std::vector<base::Paragraph>& paragraphs, glm::ivec2 margin) {
    if (image.size.y > 1) base::typeset(image, paragraphs, margin);
    image.flip();
    return gl::Texture({.size = image.size, .sampling = {gl::Filter::Mipmap}, .pixels = image.pixels.data()});
}

/// Its error, without the folder.
std::string briefly(const Work& work) {
    const std::string folder = work.exhibit().file.parent_path() / "";
    return work.error().substr(work.error().starts_with(folder) ? folder.size() : 0);
}

}  // namespace

std::vector<Signage::Sign> Signage::select(const Works& works, const std::function<bool(int room)>& inRoom,
                                           const std::function<bool(const scene::Quad&)>& shows) {
    std::vector<Sign> signs;
    for (const scene::Placard& placard : hall_.placards) {
        const Work& work = works[placard.exhibit];
        if (inRoom(work.exhibit().room) && shows(placard.quad)) signs.push_back({placard.quad, &placardOf(work)});
    }
    for (const Work& work : works.all()) {
        if (work.status() == Status::Ready || !work.exhibit().hangs() || !work.gallery().hasHall() ||
            !inRoom(work.exhibit().room))
            continue;
        const scene::Quad opening(work.exhibit().box.worldFromObject(), work.exhibit().box.halfSize);
        if (shows(opening)) signs.push_back({opening, &noticeOf(work)});
    }
    for (const scene::Inscription& inscription : hall_.inscriptions) {
        if (inRoom(scene::roomAt(inscription.quad.centre())) && shows(inscription.quad))
            signs.push_back({inscription.quad, &pictureOf(inscription), true});
    }
    return signs;
}

void Signage::draw(const SceneTarget& scene, const scene::PortalCuller& culler, const Works& works, int taps,
                   std::optional<gl::Rect> scissor) {
    const auto shows = [&](const scene::Quad& quad) {
        return glm::dot(scene.view.camera.roundedEye() - quad.centre(), quad.normal()) > 0 &&
               culler.mayShow(quad.aabb());
    };
    for (const Sign& sign : select(works, [&](int room) { return culler.isNear(room); }, shows))
        (sign.isInscription ? drawInscription : drawPanel)({sign.quad, sign.picture, taps}, scene, scissor);
}

const gl::Texture& Signage::placardOf(const Work& work) {
    const scene::Exhibit& exhibit = work.exhibit();
    const bool failed = work.status() == Status::Failed;
    const std::string& words = failed ? work.error() : exhibit.about;
    auto found = placards_.find(work.id());
    if (found == placards_.end() || found->second.words != words) {
        std::vector<base::Paragraph> paragraphs{{exhibit.title, true, 92, kGold}};
        if (!exhibit.author.empty()) paragraphs.push_back({"by " + exhibit.author, false, 60, kGold});
        if (!words.empty()) paragraphs.push_back({failed ? briefly(work) : words, false, 56, failed ? kCoral : kIvory});
        Lettering sign{words, typeset(base::Image(scene::kPlacardHalfSize * 2000.F, kSlate), paragraphs, {52, 30})};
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
                       typeset(base::Image(size, kSlate), {{briefly(work), false, 44, kCoral}}, size / 14)};
        found = notices_.insert_or_assign(work.id(), std::move(sign)).first;
    }
    return found->second.picture;
}

void Signage::forget(const scene::WorkId& work) {
    placards_.erase(work);
    notices_.erase(work);
}

void Signage::forgetAll() {
    placards_.clear();
    notices_.clear();
    inscriptions_.clear();
}

const gl::Texture& Signage::pictureOf(const scene::Inscription& inscription) {
    if (!inscriptions_.contains(inscription.text)) {
        const base::Paragraph line{.text = inscription.text, .size = 128, .tracking = 0.12F, .centred = true};
        inscriptions_.emplace(inscription.text,
                              typeset(base::Image(scene::Inscription::kHalfSize * 900.F), {line}, {8, 0}));
    }
    return inscriptions_.at(inscription.text);
}

}  // namespace render
