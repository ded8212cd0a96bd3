#include "studio/import/file_provider.hpp"

#include "gl/caps.hpp"
#include "studio/glsl/driver_log.hpp"
#include "studio/glsl/finished_shader.hpp"
#include "studio/media/channel_media.hpp"
#include "studio/media/video_reader.hpp"
#include "studio/text/typesetting.hpp"

#ifdef __GLIBC__
#include <malloc.h>
#endif

namespace studio {

show::Shader FileProvider::shader(const show::ShaderRequest& request) {
    show::Shader shader = glsl::finishedShader(glsl::assemble(request), gl::caps().software);
#ifdef __GLIBC__
    // Mesa keeps two megabytes for each program, and touches little of them. They are resident only if they are put on
    // pages that were used before.
    malloc_trim(0);
#endif
    return shader;
}

core::Error FileProvider::explain(const show::ShaderRequest& request, const gl::CompileError& refusal) {
    using enum gl::CompileError::Stage;
    // The linker names no line, so its faults are looked for in the text as the author knows it.
    glsl::Relay stages = glsl::assemble(request);
    if (gl::caps().software && refusal.stage != Link) stages = glsl::tunedForLlvmpipe(stages);
    return glsl::errorFromLog(refusal.what(), refusal.stage == Vertex ? stages.vertex : stages.fragment,
                              request.exhibit != nullptr ? request.exhibit->file : "");
}

show::Media FileProvider::media(const show::Channel& channel) { return loadMedia(channel); }

std::unique_ptr<show::VideoFrames> FileProvider::video(const show::Channel& channel) {
    return std::make_unique<VideoReader>(channel.file);
}

void FileProvider::typeset(core::Image& image, const std::vector<show::Paragraph>& paragraphs, glm::ivec2 margin) {
    studio::typeset(image, paragraphs, margin);
}

}  // namespace studio
