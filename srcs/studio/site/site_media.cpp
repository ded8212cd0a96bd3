#include "studio/site/site_media.hpp"

#include "studio/files/files.hpp"
#include "studio/media/channel_media.hpp"
#include "studio/media/image_file.hpp"
#include "studio/media/metadata.hpp"
#include "studio/media/video_reader.hpp"

namespace studio {
namespace {

core::Image halved(const core::Image& image) {
    core::Image half(glm::max(image.size / 2, 1));
    for (int y = 0; y < half.size.y; ++y) {
        for (int x = 0; x < half.size.x; ++x) {
            glm::ivec4 sum(2);
            for (int i = 0; i < 4; ++i)
                sum += image.at(std::min(2 * x + i % 2, image.size.x - 1), std::min(2 * y + i / 2, image.size.y - 1));
            half.at(x, y) = sum / 4;
        }
    }
    return half;
}

/// A picture that hangs is made small enough for a phone's textures. One that a shader reads keeps its size.
show::SiteMedia pictureFor(const show::Channel& channel) {
    constexpr int kLargest = 4096;
    static const std::set<std::string> lossy{".jpg", ".jpeg", ".jfif"};
    show::SiteMedia site{loadMedia(channel), !channel.standsIn && lossy.contains(extensionOf(channel.file))};
    auto* image = std::get_if<core::Image>(&site.media.layers);
    while (channel.colourManaged && image != nullptr && std::max(image->size.x, image->size.y) > kLargest)
        *image = halved(*image);
    return site;
}

}  // namespace

void SiteMediaWriter::addChannels(show::Exhibit& work, show::SiteWork& site) {
    ++works_;
    std::vector<show::Channel> known;
    for (const show::CanvasPass* pass : work.source.allPasses()) {
        for (auto& [sampler, channel] : const_cast<show::CanvasPass*>(pass)->channels) {
            if (channel.file.empty()) continue;
            if (channel.source == show::Channel::Source::Video) {
                const auto [place, video] = addVideo(channel.file);
                site.videos[place] = video;
                channel.file = place;
                continue;
            }
            const size_t number = std::ranges::find(known, channel) - known.begin();
            const std::string name = fmt::format("picture-{}-{}", works_, number);
            if (number == known.size()) site.media[name] = pictureFor(known.emplace_back(channel));
            channel.file = name;
        }
    }
}

/// H.264 needs even sides and has no alpha, so the frames are padded, and their alpha goes below them.
std::pair<std::string, show::SiteVideo> SiteMediaWriter::addVideo(const std::filesystem::path& file) {
    constexpr float kLargest = 1920;
    if (const auto found = videos_.find(file); found != videos_.end()) return found->second;
    const VideoColours colours = VideoColours::of(file);
    const glm::vec2 own = sizeOfVideo(file);
    const glm::ivec2 size = glm::max(glm::round(own * std::min(kLargest / std::max(own.x, own.y), 1.F)), 1.F);
    const std::string filters = fmt::format(
        "{}scale={}:{}:in_color_matrix={}:flags=bicubic+accurate_rnd+full_chroma_int,format=rgba,{}"
        "pad=ceil(iw/2)*2:ceil(ih/"
        "2)*2,scale=out_color_matrix=bt709:out_range=tv:flags=accurate_rnd,format=yuv420p,setsar=1",
        colours.filters, size.x, size.y, colours.matrix,
        colours.hasAlpha ? "split[a][b];[b]alphaextract,format=rgba[c];[a][c]vstack," : "");
    const std::string place = fmt::format("video-{}.mp4", videos_.size() + 1);
    // With sRGB's transfer function in its tags, no browser converts its colours again.
    if (const auto fault = remux(file, folder_.path() / place, {.picture = true}, {"-vf",
                                                                                   filters,
                                                                                   "-c:v",
                                                                                   "libx264",
                                                                                   "-crf",
                                                                                   "18",
                                                                                   "-preset",
                                                                                   "fast",
                                                                                   "-g",
                                                                                   "30",
                                                                                   "-colorspace",
                                                                                   "bt709",
                                                                                   "-color_primaries",
                                                                                   "bt709",
                                                                                   "-color_trc",
                                                                                   "iec61966-2-1",
                                                                                   "-color_range",
                                                                                   "tv",
                                                                                   "-movflags",
                                                                                   "+faststart"},
                                 colours.decoder))
        throw core::Error({file}, "ffmpeg cannot encode it for the web: " + *fault);
    return videos_[file] = {place, {size, colours.hasAlpha}};
}

std::string SiteMediaWriter::addSound(const std::filesystem::path& file) const {
    constexpr const char* kPlace = "sound.m4a";
    if (const auto fault = remux(file, folder_.path() / kPlace, {.sound = true},
                                 {"-c:a", "aac", "-b:a", "192k", "-ac", "2", "-ar", "44100", "-t", "3600"}))
        throw core::Error({file}, "ffmpeg cannot encode it for the web: " + *fault);
    return kPlace;
}

std::string encodeForSite(const core::Image& image, bool lossy) {
    constexpr size_t kSmall = size_t{256} * 256;
    const bool opaque = std::ranges::all_of(image.pixels, [](glm::u8vec4 pixel) { return pixel.a == 255; });
    return encodeImage(image, lossy && opaque && image.pixels.size() > kSmall ? "site.jpg" : "site.png", !opaque);
}

}  // namespace studio
