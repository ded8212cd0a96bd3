// A uniform block is a struct whose members have the names and types of a shader's uniforms:
//
//     struct BlurUniforms {
//         gl::Sampler uSource;
//         glm::vec2 uStep;
//         GL_UNIFORMS(uSource, uStep)
//     };
//
// `gl::draw` throws if the shader declares no such name, or reads a uniform of the engine that no block has set.
#pragma once

#include <functional>
#include <string>
#include <string_view>
#include <tuple>
#include <vector>

#include "gl/texture.hpp"

namespace gl {

using Sampler = std::reference_wrapper<const Texture>;

/// The names in a list such as "uSource, uStep".
std::vector<std::string> uniformNames(std::string_view list);

}  // namespace gl

#define GL_UNIFORMS(...)                                                              \
    static const std::vector<std::string>& names() {                                  \
        static const std::vector<std::string> all = ::gl::uniformNames(#__VA_ARGS__); \
        return all;                                                                   \
    }                                                                                 \
    auto values() const { return std::tie(__VA_ARGS__); }
