#include "gl/program.hpp"

#include <glm/gtc/type_ptr.hpp>

#include "gl/caps.hpp"

namespace gl {
namespace {

std::string logOf(GLuint object, decltype(+glGetShaderInfoLog) getLog) {
    std::string log(16384, '\0');
    GLsizei length = 0;
    getLog(object, static_cast<GLsizei>(log.size()), &length, log.data());
    log.resize(length);
    return log;
}

Handle compile(Object stage, const std::string& source) {
    Handle handle(stage);
    const char* text = source.c_str();
    glShaderSource(handle.id(), 1, &text, nullptr);
    glCompileShader(handle.id());
    GLint compiled = 0;
    glGetShaderiv(handle.id(), GL_COMPILE_STATUS, &compiled);
    using enum CompileError::Stage;
    if (compiled == 0)
        throw CompileError(stage == Object::VertexShader ? Vertex : Fragment, logOf(handle.id(), glGetShaderInfoLog));
    return handle;
}

std::shared_ptr<const Handle> emptyVertexArray() {
    static std::weak_ptr<const Handle> shared;
    std::shared_ptr<const Handle> array = shared.lock();
    if (!array) shared = array = std::make_shared<Handle>(Object::VertexArray);
    return array;
}

/// The constants are spelled out, since WebGL's header has only some of them.
bool isSampler(GLenum type) {
    const auto within = [&](GLenum first, GLenum last) { return type >= first && type <= last; };
    return within(0x8B5D, 0x8B64) ||  // sampler1D to sampler2DRectShadow
           within(0x8DC0, 0x8DC5) ||  // sampler1DArray to samplerCubeShadow
           within(0x8DC9, 0x8DD8) ||  // the integer ones
           within(0x9108, 0x910D);    // the multisampled ones
}

/// The type of each active uniform, and of each element of an array, by location.
std::unordered_map<GLint, GLenum> typesIn(GLuint program) {
    std::unordered_map<GLint, GLenum> types;
    GLint count = 0;
    glGetProgramiv(program, GL_ACTIVE_UNIFORMS, &count);
    for (GLint i = 0; i < count; ++i) {
        std::array<char, 1024> name{};
        GLint size = 0;
        GLenum type = 0;
        glGetActiveUniform(program, i, name.size(), nullptr, &size, &type, name.data());
        types[glGetUniformLocation(program, name.data())] = type;
        const std::string_view first = name.data();
        for (GLint element = 1; element < size; ++element) {
            const std::string other = fmt::format("{}[{}]", first.substr(0, first.rfind('[')), element);
            types[glGetUniformLocation(program, other.c_str())] = type;
        }
    }
    return types;
}

/// A sampler starts on unit 0, where it would read some other draw's texture. Each type of sampler gets a unit on
/// which nothing is ever bound, and so reads black until it is given a texture.
void emptySamplers(const std::unordered_map<GLint, GLenum>& types) {
    const GLint lastEmptyUnit = caps().textureUnits - 2;
    std::map<GLenum, GLint> units;
    for (const auto& [at, type] : types) {
        if (isSampler(type)) glUniform1i(at, units.try_emplace(type, lastEmptyUnit - std::ssize(units)).first->second);
    }
}

}  // namespace

Program::Program(const show::Shader& shader, std::string work)
    : work_(std::move(work)), noAttributes_(emptyVertexArray()), declared_(shader.uniforms) {
    // The fragment shader comes first, since a fault in an author's uniform would be in both.
    const std::array stages{compile(Object::FragmentShader, shader.fragment),
                            compile(Object::VertexShader, shader.vertex)};
    for (const Handle& stage : stages) glAttachShader(handle_.id(), stage.id());
    glLinkProgram(handle_.id());
    // Mesa keeps a megabyte or so for each shader that stays attached.
    for (const Handle& stage : stages) glDetachShader(handle_.id(), stage.id());
    GLint linked = 0;
    glGetProgramiv(handle_.id(), GL_LINK_STATUS, &linked);
    if (linked == 0) throw CompileError(CompileError::Stage::Link, logOf(handle_.id(), glGetProgramInfoLog));
    types_ = typesIn(handle_.id());
    use();
    emptySamplers(types_);

    for (const auto& [name, uniform] : declared_) {
        if (uniform.required && reads(name)) unset_.insert(name);
        if (!uniform.initial.empty()) initialise(name, uniform.initial);
    }
}

void Program::initialise(const std::string& name, std::vector<float> numbers) const {
    if (numbers.size() == 16) upload(locate(name), glm::make_mat4(numbers.data()));
    numbers.resize(4);
    for (const char* type : {"bool", "int", "float", "vec2", "vec3", "vec4"})
        setIfActive(name, type, glm::make_vec4(numbers.data()));
}

std::vector<std::string> uniformNames(std::string_view list) {
    std::vector<std::string> names(1);
    for (const char letter : list) {
        if (letter == ',') names.emplace_back();
        if (letter != ',' && letter != ' ') names.back() += letter;
    }
    return names;
}

void Program::set(Uniforms uniforms) const {
    for (const Uniform& uniform : uniforms) setDeclared(uniform.name, uniform.value);
}

void Program::setDeclared(const char* name, const UniformValue& value) const {
    auto known = declaredLocations_.find(name);
    if (known == declaredLocations_.end()) {
        if (!declared_.contains(name)) throw std::logic_error(std::string("the shader declares no uniform ") + name);
        unset_.erase(name);
        known = declaredLocations_.emplace(name, locate(name)).first;
    }
    upload(known->second, value);
}

void Program::setIfActive(const std::string& name, std::string_view type, glm::dvec4 value) const {
    const GLint at = locate(name);
    if (at < 0) return;
    const auto known = types_.find(at);
    const GLenum actual = known != types_.end() ? known->second : GL_NONE;
    if (type == "bool" && actual == GL_BOOL) upload(at, value.x != 0 ? 1 : 0);
    if (type == "int" && actual == GL_INT) upload(at, static_cast<int>(static_cast<int64_t>(value.x)));
    if (type == "float" && actual == GL_FLOAT) upload(at, static_cast<float>(value.x));
    if (type == "vec2" && actual == GL_FLOAT_VEC2) upload(at, glm::vec2(value));
    if (type == "vec3" && actual == GL_FLOAT_VEC3) upload(at, glm::vec3(value));
    if (type == "vec4" && actual == GL_FLOAT_VEC4) upload(at, glm::vec4(value));
}

void Program::drawVertices(GLenum mode, GLsizei count) const {
    glBindVertexArray(noAttributes_->id());
    glDrawArrays(mode, 0, count);
}

const Program& Program::use() const {
    glUseProgram(handle_.id());
    return *this;
}

std::string Program::linkedName(const std::string& name) const {
    const auto found = declared_.find(name);
    return found != declared_.end() ? found->second.linkedName : name;
}

GLint Program::locate(const std::string& name) const {
    const auto [entry, isNew] = locations_.try_emplace(name);
    if (isNew) entry->second = glGetUniformLocation(handle_.id(), linkedName(name).c_str());
    return entry->second;
}

void Program::upload(GLint at, const UniformValue& value) const {
    if (at < 0) return;
    if (const auto* number = std::get_if<int>(&value)) glUniform1i(at, *number);
    if (const auto* number = std::get_if<float>(&value)) glUniform1f(at, *number);
    if (const auto* vector = std::get_if<glm::vec2>(&value)) glUniform2fv(at, 1, &vector->x);
    if (const auto* vector = std::get_if<glm::vec3>(&value)) glUniform3fv(at, 1, &vector->x);
    if (const auto* vector = std::get_if<glm::vec4>(&value)) glUniform4fv(at, 1, &vector->x);
    if (const auto* matrix = std::get_if<glm::mat4>(&value)) glUniformMatrix4fv(at, 1, GL_FALSE, &(*matrix)[0].x);
    if (const auto* list = std::get_if<std::span<const glm::vec4>>(&value); list != nullptr && !list->empty())
        glUniform4fv(at, static_cast<GLsizei>(list->size()), &list->front().x);
    if (const auto* texture = std::get_if<Sampler>(&value)) {
        const int unit = units_.try_emplace(at, static_cast<int>(units_.size())).first->second;
        glActiveTexture(GL_TEXTURE0 + unit);
        glBindTexture(texture->get().shape(), texture->get().id());
        glUniform1i(at, unit);
    }
}

}  // namespace gl
