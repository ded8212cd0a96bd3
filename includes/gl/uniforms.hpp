// A draw gets its uniforms by name, as `gl::Uniforms{{"uSource", texture}, {"uStep", step}}`. Those that several draws
// share are a uniform block: a struct whose members have the uniforms' names and types, and which lists them in
// GL_UNIFORMS. `gl::draw` throws if the shader declares no such name, or reads a uniform of the engine that is not set.
#pragma once

#include "gl/texture.hpp"

namespace gl {

using Sampler = std::reference_wrapper<const Texture>;

using UniformValue =
    std::variant<int, float, glm::vec2, glm::vec3, glm::vec4, glm::mat4, std::span<const glm::vec4>, Sampler>;

struct Uniform {
    /// The name is a literal, so a program can know it again by its address.
    template <size_t Length, typename Value>
    // NOLINTNEXTLINE(modernize-avoid-c-arrays): that is a literal's type
    Uniform(const char (&itsName)[Length], const Value& given) : name(itsName), value(converted(given)) {}

    const char* name;
    UniformValue value;

private:
    // A flag becomes an int, and a vector or a matrix one of floats.
    static int converted(std::integral auto number) { return number; }
    static float converted(float number) { return number; }
    static Sampler converted(const Texture& texture) { return texture; }
    static std::span<const glm::vec4> converted(std::span<const glm::vec4> list) { return list; }
    static glm::mat4 converted(const glm::mat4& matrix) { return matrix; }
    template <glm::length_t Length, typename Real>
    static glm::vec<Length, float> converted(const glm::vec<Length, Real>& vector) {
        return vector;
    }
};

using Uniforms = std::initializer_list<Uniform>;

/// The names in a list such as "uSource, uStep".
std::vector<std::string> uniformNames(std::string_view list);

}  // namespace gl

#define GL_UNIFORMS(...)                                                              \
    static const std::vector<std::string>& names() {                                  \
        static const std::vector<std::string> all = ::gl::uniformNames(#__VA_ARGS__); \
        return all;                                                                   \
    }                                                                                 \
    auto values() const { return std::tie(__VA_ARGS__); }
