// A linked pair of shaders, and its uniforms.
#pragma once

#include <unordered_map>

#include "gl/strips.hpp"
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
    /// `work` names the work whose code it has, if any.
    explicit Program(const show::Shader& shader, std::string work = {});

    const std::string& work() const { return work_; }
    Strips& strips() const { return strips_; }

    /// Draws use it from now on, and its uniforms may be set.
    const Program& use() const;
    /// False for a uniform that the driver found no use for. Setting such a one does nothing.
    bool reads(const std::string& name) const { return locate(name) >= 0; }

    void set(Uniforms uniforms) const;
    /// Sets a uniform block. Throws std::logic_error for a member that neither shader declares.
    template <typename Block>
    void set(const Block& block) const {
        auto name = Block::names().begin();
        std::apply([&](const auto&... values) { (setDeclared((name++)->c_str(), values), ...); }, block.values());
    }

    /// Set a uniform that an author may have declared. As in WebGL, one of another type is left alone.
    /// `type` is "bool", "int", "float", "vec2", "vec3" or "vec4".
    void setIfActive(const std::string& name, std::string_view type, glm::dvec4 value) const;
    void setIfActive(const std::string& name, const Texture& texture) const { upload(locate(name), texture); }

    /// The uniforms of the engine's shaders that the driver keeps active, and that have never been set.
    const std::set<std::string>& unset() const { return unset_; }
    /// Draws vertices that have no attributes: the vertex shader places each by its number.
    void drawVertices(GLenum mode, GLsizei count) const;

private:
    void initialise(const std::string& name, std::vector<float> numbers) const;
    /// `name` must outlive the program.
    void setDeclared(const char* name, const UniformValue& value) const;
    void upload(GLint at, const UniformValue& value) const;

    std::string linkedName(const std::string& name) const;
    GLint locate(const std::string& name) const;

    std::string work_;
    mutable Strips strips_;
    Handle handle_{Object::Program};
    std::shared_ptr<const Handle> noAttributes_;  // one empty vertex array, which all programs share
    std::map<std::string, show::Shader::Uniform> declared_;
    std::unordered_map<GLint, GLenum> types_;  // by location
    mutable std::set<std::string> unset_;
    mutable std::unordered_map<std::string, GLint> locations_;
    mutable std::unordered_map<const char*, GLint> declaredLocations_;
    mutable std::unordered_map<GLint, int> units_;  // by location
};

}  // namespace gl
