// The few things that the player must ask for while it runs. Each app supplies them: the desktop from the user's files.
#pragma once

#include "core/pinned.hpp"
#include "gl/geometry.hpp"
#include "gl/program.hpp"
#include "show/media.hpp"

namespace player {

/// As with the OpenGL context, one provider is current at a time: the last that was made. It owns the engine's programs
/// and meshes, so the context must outlive it.
class Provider : core::Pinned {
public:
    Provider();
    virtual ~Provider();

    static Provider& current();

    virtual show::Shader shader(const show::ShaderRequest& request) = 0;
    /// Words the driver's refusal of that shader for its author.
    virtual core::Error explain(const show::ShaderRequest& request, const gl::CompileError& refusal) = 0;
    virtual show::Media media(const show::Channel& channel) = 0;
    virtual std::unique_ptr<show::VideoFrames> video(const show::Channel& channel) = 0;
    /// Wraps the paragraphs within the margins, in the middle of the image's height.
    virtual void typeset(core::Image& image, const std::vector<show::Paragraph>& paragraphs, glm::ivec2 margin) = 0;

private:
    friend const gl::Program& engineProgram(const std::string&, const std::string&, const std::vector<std::string>&);
    friend const gl::Geometry& engineMesh(const show::Mesh&);

    Provider* previous_;
    std::map<std::string, gl::Program> programs_;
    std::map<const show::Mesh*, gl::Geometry> meshes_;
};

/// Compiles the current provider's answer to the request. A fault throws an error that names the author's line.
gl::Program compile(const show::ShaderRequest& request);
gl::Program compile(const show::ShaderRequest& request, const show::Shader& answer);

/// Two files of shaders/engine, compiled when first asked for and then kept.
const gl::Program& engineProgram(const std::string& vertex, const std::string& fragment,
                                 const std::vector<std::string>& defined = {});

/// OpenGL's copy of a mesh that lasts as long as the program does.
const gl::Geometry& engineMesh(const show::Mesh& mesh);

}  // namespace player
