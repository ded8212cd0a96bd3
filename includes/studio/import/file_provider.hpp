// Answers the player's requests from the user's files and the program's own.
#pragma once

#include "player/provider.hpp"

namespace studio {

class FileProvider : public player::Provider {
public:
    show::Shader shader(const show::ShaderRequest& request) override;
    core::Error explain(const show::ShaderRequest& request, const gl::CompileError& refusal) override;
    show::Media media(const show::Channel& channel) override;
    std::unique_ptr<show::VideoFrames> video(const show::Channel& channel) override;
    void typeset(core::Image& image, const std::vector<show::Paragraph>& paragraphs, glm::ivec2 margin) override;
};

}  // namespace studio
