#include "player/post/tone_map_pass.hpp"

#include "player/provider.hpp"

namespace player {

void ToneMapPass::fit(gl::Target& picture, glm::ivec2 size, const Output& output) {
    const gl::Format format = output.encoding == Encoding::Bytes ? gl::Format::Bgra8 : gl::Format::Rgba32F;
    if (picture.format() != format) picture = gl::Target({{format}});
    picture.resize(size);
}

const gl::Target& ToneMapPass::draw(const LinearPicture& linear, const View& view, const Output& output,
                                    const gl::SetUniforms& bloom) {
    fit(picture_, linear.light.size(), output);
    std::vector<std::string> defined;
    if (output.transparent) defined.emplace_back("TRANSPARENT");
    if (output.encoding == Encoding::SixteenBits) defined.emplace_back("SIXTEEN_BITS");
    if (output.encoding == Encoding::Radiance) defined.emplace_back("RADIANCE");
    gl::draw({picture_, engineProgram("common/screen.vert", "post/tone_map.frag", defined)}, view.uniforms(), bloom,
             gl::Uniforms{{"uToneMapped", showsLight(view.mode)},
                          {"uScene", linear.light[0]},
                          {"uCoverage", linear.coverage},
                          {"uBloomFromPixel", 1.F / glm::vec2(view.pixels)},
                          {"uExposure", showsLight(view.mode) ? std::exp2(output.exposure) : 1}});
    return picture_;
}

}  // namespace player
