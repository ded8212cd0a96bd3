// A linked pair of shaders, and its uniforms.
#pragma once

#include <unordered_map>

#include "gl/uniforms.hpp"
#include "show/shader.hpp"

namespace gl {

/// The driver has refused a shader. Its message is the driver's log.
struct CompileError : std::runtime_error {
    enum class Stage { Vertex, Fragment, Link };

    CompileError(Stage where, const std::string& log) : runtime_error(log), stage(where) {}

    Stage stage;
};

class Program {
public:
    explicit Program(const show::Shader& shader);

    /// Draws use it from now on, and its uniforms may be set.
    const Program& use() const;
    /// False for a uniform that the driver found no use for. Setting such a one does nothing.
    bool reads(const std::string& name) const { return locate(name) >= 0; }

    void set(Uniforms uniforms) const;
    /// Sets a uniform block. Throws std::logic_error for a member that neither shader declares.
    template <typename Block>
    void set(const Block& block) const {
        auto name = Block::names().begin();
        std::apply([&](const auto&... values) { (setDeclared(*name++, values), ...); }, block.values());
    }

    /// Sets a uniform that an author may have declared. As in WebGL, one of another type is left alone.
    template <typename Value>
    const Program& setIfActive(const std::string& name, const Value& value) const {
        if constexpr (std::is_same_v<Value, Texture>) {
            upload(name, value);
        } else {
            constexpr std::array<GLenum, 4> kVectors{GL_FLOAT, GL_FLOAT_VEC2, GL_FLOAT_VEC3, GL_FLOAT_VEC4};
            const GLenum type = std::is_same_v<Value, bool> ? GL_BOOL
                                : std::is_integral_v<Value> ? GL_INT
                                                            : kVectors.at(sizeof value / 4 - 1);
            if (reads(name) && typeOf(name) == type) upload(name, value);
        }
        return *this;
    }

    /// Throws std::logic_error if it reads a uniform of the engine's shaders that has never been set.
    void checkComplete() const;
    /// Draws vertices that have no attributes: the vertex shader places each by its number.
    void drawVertices(GLenum mode, GLsizei count) const;

private:
    template <typename Value>
    void setDeclared(const std::string& name, const Value& value) const {
        noteSet(name);
        upload(name, value);
    }
    void noteSet(const std::string& name) const;
    void upload(const std::string& name, int value) const;
    void upload(const std::string& name, float value) const;
    void upload(const std::string& name, glm::vec2 value) const;
    void upload(const std::string& name, glm::vec3 value) const;
    void upload(const std::string& name, glm::vec4 value) const;
    void upload(const std::string& name, const glm::mat4& value) const;
    void upload(const std::string& name, std::span<const glm::vec4> values) const;
    void upload(const std::string& name, const Texture& texture) const;

    std::string linkedName(const std::string& name) const;
    GLint locate(const std::string& name) const;
    GLenum typeOf(const std::string& name) const;

    Handle handle_{Object::Program};
    std::shared_ptr<const Handle> noAttributes_;  // one empty vertex array, which all programs share
    std::map<std::string, show::Shader::Uniform> declared_;
    mutable std::set<std::string> unset_;
    mutable std::unordered_map<std::string, GLint> locations_;
    mutable std::unordered_map<std::string, int> units_;
};

}  // namespace gl
