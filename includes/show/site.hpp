// A show as a static site holds it. `pack --web` writes these values as bytes, and the web player reads them back.
// Of a path only the file's own name is kept, and of an author's files no text, so that nothing private can go with
// them.
#pragma once

#include "show/media.hpp"
#include "show/shader.hpp"
#include "show/show.hpp"

namespace show {

constexpr const char* kWebHeader =
    "#version 300 es\nprecision highp float; precision highp int;\n"
    "precision highp sampler2D; precision highp sampler3D; precision highp samplerCube;\n";

/// One stage of a program in GLSL ES, without that header.
struct WebStage {
    std::string text;
    std::map<std::string, Shader::Uniform> uniforms{};
};

struct WebShader {
    WebStage vertex;
    WebStage fragment;
    std::vector<Place> loops{};
    bool mayRunOn = false;
};

/// What the player needs before it can show the hall.
struct SiteShow {
    Show show;
    std::vector<Show> solos;                 ///< each work alone
    std::map<std::string, WebStage> engine;  ///< by their files in shaders/engine, with their conditions unresolved
    std::string audio;                       ///< the file that the works hear, if any
};

struct SiteVideo {
    glm::ivec2 size{};
    bool stackedAlpha = false;  ///< its frames are twice as high, and their lower halves hold the alpha
};

struct SiteMedia {
    Media media;
    bool lossy = false;  ///< it has been through JPEG's kind of compression already
};

/// What one work needs, which is fetched as it comes into range.
struct SiteWork {
    std::map<std::string, WebShader> shaders;  ///< by `variantName`
    std::map<std::string, SiteMedia> media;    ///< by the channel's file
    std::map<std::string, SiteVideo> videos;   ///< the same
};

/// Tells a work's programs apart. A site has no variants with free loops beside the bounded ones.
std::string variantName(const ShaderRequest& request);

using EncodeImage = std::function<std::string(const core::Image& image, bool lossy)>;
using DecodeImage = std::function<core::Image(std::string_view bytes)>;

std::string archive(SiteShow site, const EncodeImage& encode);
std::string archive(SiteWork work, const EncodeImage& encode);
/// These two throw if the bytes are cut off.
SiteShow showFromArchive(std::string bytes, const DecodeImage& decode);
SiteWork workFromArchive(std::string bytes, const DecodeImage& decode);

}  // namespace show
