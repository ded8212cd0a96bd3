// A linked pair of shaders, and its uniforms by name.
#pragma once

#include <array>
#include <glm/glm.hpp>
#include <unordered_map>

#include "gl/texture.hpp"
#include "glsl/assembly.hpp"

namespace gl {

class Program {
public:
    /// A compile error names the author's file and line; one that has no line is blamed on `owner`.
    Program(const glsl::ShaderText& vertex, const glsl::ShaderText& fragment, const std::filesystem::path& owner = {});

    /// Files of shaders/engine.
    Program(const std::string& vertex, const std::string& fragment, const std::vector<std::string>& defined = {});

    /// Draws use it from now on, and `set` may be called.
    const Program& use() const;
    static void useNone() { glUseProgram(0); }

    /// False for a uniform that the driver found no use for. Setting such a one does nothing.
    bool reads(const std::string& name) const { return locate(name) >= 0; }

    const Program& set(const std::string& name, int value) const;
    const Program& set(const std::string& name, float value) const;
    const Program& set(const std::string& name, glm::vec2 value) const;
    const Program& set(const std::string& name, glm::vec3 value) const;
    const Program& set(const std::string& name, glm::vec4 value) const;
    const Program& set(const std::string& name, const glm::mat4& value) const;
    const Program& set(const std::string& name, const Texture& texture) const;

    /// For a uniform that an author has declared: as in WebGL, one of another type is left alone.
    template <typename Value>
    const Program& offer(const std::string& name, Value value) const {
        constexpr std::array<GLenum, 4> kVectors{GL_FLOAT, GL_FLOAT_VEC2, GL_FLOAT_VEC3, GL_FLOAT_VEC4};
        const GLenum type = std::is_integral_v<Value> ? GL_INT : kVectors[sizeof value / 4 - 1];
        return reads(name) && typeOf(name) == type ? set(name, value) : *this;
    }

private:
    std::string linkedName(const std::string& name) const;
    GLint locate(const std::string& name) const;
    GLenum typeOf(const std::string& name) const;

    Handle handle_{Object::Program};
    glsl::Names relayed_;
    mutable std::unordered_map<std::string, GLint> locations_;
    mutable std::unordered_map<std::string, int> units_;
};

}  // namespace gl
