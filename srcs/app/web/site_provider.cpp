#include "app/web/site_provider.hpp"

#include <stb_image.h>

#include "gl/caps.hpp"

namespace app {
namespace {

std::span<uint8_t> bytesOf(core::Image& image) { return {&image.pixels[0].r, 4 * image.pixels.size()}; }

class PageVideo : public show::VideoFrames {
public:
    PageVideo(Value clip, const show::SiteVideo& video)
        : clip_(std::move(clip)), stacked_(video.stackedAlpha), picture_(video.size, {0, 0, 0, 255}) {}

    bool turnTo(double time, bool /*patient*/) override {
        const glm::ivec2 size = picture_.size * glm::ivec2(1, stacked_ ? 2 : 1);
        const auto pixels = clip_.call<Value>("frameAt", time, size.x, size.y);
        if (pixels.isNull()) return false;
        core::Image frame(size);
        copyFrom(pixels, bytesOf(frame));
        const size_t count = picture_.pixels.size();
        for (size_t i = 0; i < count && stacked_; ++i) frame.pixels[i].a = frame.pixels[count + i].g;
        frame.pixels.resize(count);
        picture_.pixels = std::move(frame.pixels);
        return true;
    }
    bool isBehind() const override { return clip_["behind"].as<bool>(); }
    const core::Image& picture() const override { return picture_; }

private:
    Value clip_;
    bool stacked_;
    core::Image picture_;
};

/// A channel's file has a name that no other in the site has.
template <typename Entry>
const Entry& lookUp(const LoadedWorks& works, std::map<std::string, Entry> show::SiteWork::* table,
                    const show::Channel& channel) {
    for (const auto& [name, work] : works) {
        if (const auto found = (work.*table).find(channel.file); found != (work.*table).end()) return found->second;
    }
    throw core::Error({channel.file}, "this site lacks it");
}

}  // namespace

show::Shader finished(const show::WebShader& shader, const std::vector<std::string>& defined) {
    std::string header = show::kWebHeader;
    for (const std::string& macro : defined) header += "#define " + macro + '\n';
    show::Shader made{header + shader.vertex.text, header + shader.fragment.text, shader.fragment.uniforms,
                      shader.loops, shader.mayRunOn};
    for (const auto& [name, uniform] : shader.vertex.uniforms) {
        if (made.uniforms[name].initial.empty()) made.uniforms[name] = uniform;
    }
    return made;
}

show::Shader SiteProvider::shader(const show::ShaderRequest& request) {
    constexpr int kVectorsOfLongLists = 420;
    if (request.exhibit == nullptr) {
        std::vector<std::string> defined = request.defined;
        if (gl::caps().uniformVectors < kVectorsOfLongLists) defined.emplace_back("SHORT_LISTS");
        return finished({site_.engine.at(request.vertex), site_.engine.at(request.fragment)}, defined);
    }
    const auto& shaders = works_.at(request.exhibit->name).shaders;
    const auto found = shaders.find(show::variantName(request));
    if (found == shaders.end())
        throw core::Error({request.exhibit->file}, "this site lacks its program " + show::variantName(request));
    return finished(found->second);
}

core::Error SiteProvider::explain(const show::ShaderRequest& request, const gl::CompileError& refusal) {
    const std::string log = refusal.what();
    return {{request.exhibit != nullptr ? request.exhibit->file : std::filesystem::path(request.fragment)},
            "this browser cannot compile it: " + log.substr(0, log.find('\n'))};
}

show::Media SiteProvider::media(const show::Channel& channel) {
    return lookUp(works_, &show::SiteWork::media, channel).media;
}

std::unique_ptr<show::VideoFrames> SiteProvider::video(const show::Channel& channel) {
    return std::make_unique<PageVideo>(host_.call<Value>("clip", channel.file.string()),
                                       lookUp(works_, &show::SiteWork::videos, channel));
}

void SiteProvider::typeset(core::Image& image, const std::vector<show::Paragraph>& paragraphs, glm::ivec2 margin) {
    const auto describe = [](const show::Paragraph& each) {
        return object({{"text", each.text},
                       {"bold", each.bold},
                       {"size", each.size},
                       {"colour", numbersOf(each.colour, 3)},
                       {"tracking", each.tracking},
                       {"centred", each.centred}});
    };
    const Value sheet = object({{"width", image.size.x},
                                {"height", image.size.y},
                                {"marginX", margin.x},
                                {"marginY", margin.y},
                                {"ground", numbersOf(image.pixels[0], 3)}});
    copyFrom(host_.call<Value>("typeset", sheet, arrayOf(paragraphs, describe)), bytesOf(image));
}

core::Image decodeSiteImage(std::string_view bytes) {
    glm::ivec2 size{};
    const std::unique_ptr<stbi_uc, void (*)(void*)> samples(
        stbi_load_from_memory(reinterpret_cast<const stbi_uc*>(bytes.data()), static_cast<int>(bytes.size()), &size.x,
                              &size.y, nullptr, 4),
        stbi_image_free);
    if (!samples) throw core::Error("a picture of this show cannot be read");
    core::Image image(size);
    std::copy_n(samples.get(), bytesOf(image).size(), bytesOf(image).data());
    return image;
}

}  // namespace app
