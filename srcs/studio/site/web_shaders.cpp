#include "studio/site/web_shaders.hpp"

#include <sstream>

#include "studio/files/files.hpp"
#include "studio/files/process.hpp"
#include "studio/glsl/finished_shader.hpp"
#include "studio/glsl/parse/preprocessor.hpp"
#include "studio/glsl/parse/syntax.hpp"
#include "studio/text/pattern.hpp"

namespace studio {
namespace {

namespace fs = std::filesystem;

std::vector<float> numbersOf(glsl::TokenSpan constant) {
    if (constant.empty()) return {};
    if (constant[0] == "-") return {-numbersOf(constant.subspan(1)).at(0)};
    if (constant.back() != ")")
        return {static_cast<float>(glsl::numberIn(constant[0]).value_or(constant[0] == "true" ? 1 : 0))};

    std::vector<float> numbers;
    for (const glsl::TokenSpan argument : glsl::splitAtCommas(glsl::inside(constant.subspan(1))))
        std::ranges::copy(numbersOf(argument), std::back_inserter(numbers));
    const std::string& type = constant[0].text;
    if (numbers.size() != 1 || !(type.starts_with("vec") || type == "mat4")) return numbers;
    numbers.resize(type == "mat4" ? 16 : type.back() - '0', numbers[0]);
    for (size_t i = 0; i < numbers.size() && type == "mat4"; ++i) numbers[i] = i % 5 == 0 ? numbers[0] : 0;
    return numbers;
}

/// Adds a line. A uniform loses its initialiser, and the player sets that value. One of a type that the player never
/// sets becomes a constant instead.
void addLine(std::string line, show::WebStage& stage) {
    static const std::set<std::string> settable{"bool", "int", "float", "vec2", "vec3", "vec4", "mat4"};
    const glsl::Tokens tokens = line.starts_with("uniform ") ? glsl::tokenize({{}, line}) : glsl::Tokens();
    for (const glsl::Declaration& uniform : glsl::declarationsIn(tokens)) {
        show::Shader::Uniform& entry = stage.uniforms[uniform.name->text] = {uniform.name->text};
        if (uniform.initialiser.empty()) continue;
        const bool isSet = settable.contains(uniform.type) && uniform.size.empty();
        if (isSet) entry.initial = numbersOf(uniform.initialiser);
        line = isSet || *uniform.initialiser.data() == "0u" ? line.substr(0, line.find('=')) + ';'
                                                            : "const" + line.substr(line.find(' '));
    }
    stage.text += line + '\n';
}

void paste(const fs::path& file, std::set<fs::path>& pasted, show::WebStage& stage) {
    if (!pasted.insert(canonicalPath(file)).second) return;
    std::istringstream lines(glsl::readShader(file).text);
    for (std::string line; std::getline(lines, line);) {
        if (!line.starts_with("#include")) {
            addLine(line.substr(0, line.find("//")), stage);
            continue;
        }
        const fs::path name = glsl::unquote(glsl::tokenize({{}, line}).back());
        paste(isFile(file.parent_path() / name) ? file.parent_path() / name : dataFolder() / "shaders" / name, pasted,
              stage);
    }
}

/// The first complaint of either program, without its place in a text that no author has seen.
std::string complaintIn(const Process::Result& result) {
    static const Pattern complaint(R"((?:ERROR: (?:\S*:\d+: )?|SPIRV-Cross threw an exception: )(?:'' *: *)?(.*?)\s*)");
    static const Pattern suffix(show::kAuthorSuffix);
    std::istringstream lines(result.err + result.out);
    for (std::string line; std::getline(lines, line);) {
        const std::vector<std::string> match = complaint.match(line.substr(0, 400));
        if (!match.empty()) return suffix.replace(match[1], "");
    }
    return fmt::format("its translation ended with status {}", result.status);
}

std::string through(const std::vector<std::string>& words, const std::string& input) {
    std::optional<Process> program;
    try {
        program.emplace(words, Process::Options{.piped = true});
    } catch (const core::Error&) {
        throw core::Error(fmt::format(
            "pack --web needs the {} program; run `make web`, or install Debian's glslang-tools and spirv-cross",
            words[0]));
    }
    program->write(input);
    const Process::Result& result = program->wait();
    return result.status == 0 ? result.out : throw BeyondWebGl(complaintIn(result));
}

show::WebStage crossCompiled(const std::string& text, const std::string& extension) {
    const std::string spirv = through(
        {"glslangValidator", "--stdin", "-S", extension, "-G", "--aml", "--amb", "--quiet", "-o", "/dev/stdout"}, text);
    std::istringstream lines(through({"spirv-cross", "--es", "--version", "300", "-"}, spirv));
    show::WebStage stage;
    for (std::string line; std::getline(lines, line);) {
        if (line.starts_with("#extension"))
            throw BeyondWebGl("it needs " + line.substr(line.find(' ') + 1, line.find(" :") - line.find(' ') - 1));
        line.erase(0, line.find_first_not_of(' '));
        if (!line.starts_with("#version") && !line.starts_with("precision ")) addLine(line, stage);
    }
    // SPIRV-Cross passes on the functions that only a later GLSL has.
    through({"glslangValidator", "--stdin", "-S", extension}, show::kWebHeader + stage.text);
    return stage;
}

}  // namespace

std::vector<float> numbersOfConstant(const std::string& constant) { return numbersOf(glsl::tokenize({{}, constant})); }

std::map<std::string, show::WebStage> engineStagesForWeb() {
    const fs::path folder = dataFolder() / "shaders/engine";
    std::map<std::string, show::WebStage> stages;
    for (const fs::path& file : fs::recursive_directory_iterator(folder)) {
        const std::string name = file.lexically_relative(folder);
        const bool ofVisit = !name.starts_with("works/") && !name.starts_with("canvas/") &&
                             !name.starts_with("photo/") && name != "hall/resolve.frag";
        std::set<fs::path> pasted;
        if (ofVisit && (name.ends_with(".vert") || name.ends_with(".frag"))) paste(file, pasted, stages[name]);
    }
    return stages;
}

show::WebShader crossCompiled(const show::ShaderRequest& request) {
    static std::map<std::string, show::WebStage> vertexStages;  // most programs have one of a few
    show::ShaderRequest forPhones = request;
    forPhones.defined.emplace_back("SHORT_LISTS");
    const show::Shader plain = glsl::finishedShader(glsl::assemble(forPhones), false);
    if (request.loops == show::Loops::Reported && !plain.mayRunOn) return {};  // the player will not run it

    if (!vertexStages.contains(plain.vertex)) vertexStages.emplace(plain.vertex, crossCompiled(plain.vertex, "vert"));
    show::WebShader shader{vertexStages.at(plain.vertex), crossCompiled(plain.fragment, "frag"), plain.loops,
                           plain.mayRunOn};
    // The player sets the uniforms that SPIRV-Cross has found no use for, too.
    for (const auto& [name, uniform] : plain.uniforms)
        shader.fragment.uniforms.try_emplace(name, show::Shader::Uniform{name});
    return shader;
}

}  // namespace studio
