#include "player/provider.hpp"

namespace player {
namespace {

Provider* currentProvider = nullptr;

}  // namespace

Provider::Provider() : previous_(std::exchange(currentProvider, this)) {}

Provider::~Provider() { currentProvider = previous_; }

Provider& Provider::current() {
    return currentProvider != nullptr ? *currentProvider : throw std::logic_error("there is no provider");
}

gl::Program compile(const show::ShaderRequest& request) {
    return compile(request, Provider::current().shader(request));
}

gl::Program compile(const show::ShaderRequest& request, const show::Shader& answer) try {
    return gl::Program(answer, request.exhibit != nullptr ? request.exhibit->name : "");
} catch (const gl::CompileError& refusal) {
    throw Provider::current().explain(request, refusal);
}

const gl::Program& engineProgram(const std::string& vertex, const std::string& fragment,
                                 const std::vector<std::string>& defined) {
    std::string key = vertex + ' ' + fragment;
    for (const std::string& macro : defined) key += ' ' + macro;
    std::map<std::string, gl::Program>& programs = Provider::current().programs_;
    if (const auto found = programs.find(key); found != programs.end()) return found->second;
    return programs.emplace(key, compile({vertex, fragment, defined})).first->second;
}

const gl::Geometry& engineMesh(const show::Mesh& mesh) {
    return Provider::current().meshes_.try_emplace(&mesh, mesh).first->second;
}

}  // namespace player
