// Answers the player's requests from a site's files. The page's script sets the lettering and plays the videos.
#pragma once

#include "app/web/script_values.hpp"
#include "player/provider.hpp"
#include "show/site.hpp"

namespace app {

using LoadedWorks = std::map<std::string, show::SiteWork>;  ///< by their names

class SiteProvider : public player::Provider {
public:
    /// `host` is a Host of web/player.d.ts.
    SiteProvider(const show::SiteShow& site, const LoadedWorks& works, Value host)
        : site_(site), works_(works), host_(std::move(host)) {}

    show::Shader shader(const show::ShaderRequest& request) override;
    core::Error explain(const show::ShaderRequest& request, const gl::CompileError& refusal) override;
    show::Media media(const show::Channel& channel) override;
    std::unique_ptr<show::VideoFrames> video(const show::Channel& channel) override;
    void typeset(core::Image& image, const std::vector<show::Paragraph>& paragraphs, glm::ivec2 margin) override;

private:
    const show::SiteShow& site_;
    const LoadedWorks& works_;
    Value host_;
};

show::Shader finished(const show::WebShader& shader, const std::vector<std::string>& defined = {});

/// A show::DecodeImage.
core::Image decodeSiteImage(std::string_view bytes);

}  // namespace app
