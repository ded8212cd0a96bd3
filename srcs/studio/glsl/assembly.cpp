#include "studio/glsl/assembly.hpp"

#include "studio/files/files.hpp"
#include "studio/glsl/adapt/adaptation.hpp"
#include "studio/glsl/dialects/dialect.hpp"
#include "studio/glsl/dialects/host_declarations.hpp"
#include "studio/glsl/parse/syntax.hpp"
#include "studio/glsl/rewrite/edits.hpp"
#include "studio/glsl/rewrite/own_names.hpp"
#include "studio/glsl/rewrite/page.hpp"
#include "studio/glsl/rewrite/undefined.hpp"
#include "studio/glsl/rewrite/zeroing.hpp"

namespace glsl {
namespace {

/// Fields keep their names, so that `surface.roughness = roughness` still means what it did.
void rename(Tokens& tokens, const Names& names) {
    bool inStruct = false;
    for (size_t i = 0; i < tokens.size(); ++i) {
        inStruct = tokens[i] == "struct" || (inStruct && tokens[i] != "}");
        if (!names.contains(tokens[i].text) || (i > 0 && tokens[i - 1] == ".")) continue;
        const bool declaresField =
            inStruct && i + 1 < tokens.size() && (tokens[i + 1] == ";" || tokens[i + 1] == "," || tokens[i + 1] == "[");
        if (!declaresField) tokens[i].text += show::kAuthorSuffix;
    }
}

/// An author may declare the engine's uniforms again, to keep the file valid for other tools.
Tokens withoutUniforms(const Tokens& tokens, const Names& offered) {
    Edits edits(tokens);
    for (const Declaration& declaration : declarationsIn(tokens)) {
        const TokenSpan statement = declaration.statement;
        if (declaration.kind != Declaration::Kind::Uniform || !offered.contains(declaration.name->text)) continue;
        if (declaration.initialiser.empty() && splitAtCommas(statement).size() == 1) edits.drop(statement);
    }
    return edits.made();
}

/// What an author's code has in common with the engine's: the hooks, the globals, and the structs with their fields.
Names sharedNames(const Declarations& offered, Names hooks) {
    hooks.merge(namesOf(offered));
    for (const Declaration& each : offered) {
        if (each.kind == Declaration::Kind::Struct) hooks.merge(namesOf(*each.members));
    }
    return hooks;
}

/// Code from another host shares only its adapter's names with the engine's, since its own `sdf` or `Material` means
/// something else.
Tokens authoredTokens(const show::ExhibitSource& source, const Declarations& offered, const Names& hooks) {
    Tokens tokens = adaptedTokens(source);
    tokens = withHostDeclarations(tokens, source.hooks, tokens.at(0).place);
    if (source.adapter) {
        tokens = withOwnNames(std::move(tokens), {"hostDistance", "hostColour", "hostWorld"});
    } else {
        tokens = withOwnNames(withoutUniforms(tokens, namesOf(offered, Declaration::Kind::Uniform)),
                              sharedNames(offered, hooks));
    }
    if (source.hooks.function == "main" || source.adapter) {
        Tokens page;
        append(page, "const vec2 vSurface = vec2(0), vAcross = vec2(0.5);", tokens[0].place);
        connectPage(tokens);
        tokens.insert(tokens.begin(), page.begin(), page.end());
    }
    return withResultsDefined(tokens);
}

Tokens withGlobalsStartedFirst(const Tokens& pass) {
    Edits edits(pass);
    for (const Declaration& each : declarationsIn(pass)) {
        if (each.kind == Declaration::Kind::Function && *each.name == "main")
            edits.after(each.initialiser[0], "startGlobals();");
    }
    return edits.made();
}

}  // namespace

show::SourceFile engineFile(const std::string& name) {
    return readShader(studio::dataFolder() / "shaders/engine" / name);
}

Tokens loopGuard(show::Loops loops) {
    return loops == show::Loops::Free ? Tokens() : preprocess(engineFile("common/loop_guard.glsl")).tokens;
}

ShaderText joined(std::initializer_list<TokenSpan> parts, CountedLoops loops, int version) {
    ShaderText shader{version >= 400 ? "#version 410 core" : "#version 330 core", {}, std::move(loops), version};
    for (const TokenSpan part : parts) {
        for (const Token& token : part) {
            const bool newLine = shader.origins.empty() || shader.origins.back() != token.place;
            if (newLine) shader.origins.push_back(token.place);
            shader.text += (newLine ? '\n' : ' ') + token.text;
        }
    }
    shader.text += '\n';
    return shader;
}

Tokens tokensOf(const ShaderText& shader) {
    Tokens tokens = tokenize({{}, shader.text.substr(shader.text.find('\n') + 1)});
    for (Token& token : tokens) token.place = shader.origins.at(token.place.line - 1);
    return tokens;
}

std::map<std::string, bool> uniformsOf(const ShaderText& shader) {
    const std::string engine = studio::dataFolder() / "shaders/engine";
    const Tokens tokens = tokensOf(shader);
    std::map<std::string, bool> uniforms;
    for (const Declaration& declaration : declarationsIn(tokens)) {
        if (declaration.kind != Declaration::Kind::Uniform) continue;
        const Token& name = *declaration.name;
        // A web host's uniforms are declared by the engine, but carry the author's suffix and may stay unset.
        const bool engines =
            name.place.location().file.string().starts_with(engine) && !name.text.ends_with(show::kAuthorSuffix);
        uniforms[name.text] = engines && declaration.initialiser.empty();
    }
    return uniforms;
}

ShaderText engineShader(const std::string& file, const std::vector<std::string>& defined) {
    return joined({preprocess(engineFile(file), defined).tokens});
}

ShaderText exhibitShader(const show::ExhibitSource& source, const show::SourceFile& pass,
                         std::vector<std::string> defined, show::Loops loops) {
    for (const std::string& function : source.functions) defined.push_back("HAS_" + function);
    Tokens before = preprocess(engineFile("works/exhibit.glsl")).tokens;
    std::vector<show::SourceFile> calls{pass};
    if (source.adapter)
        calls.insert(calls.begin(), engineFile("works/adapters/" + std::string(source.kind->name) + ".glsl"));
    const Tokens after = preprocess(calls, defined).tokens;
    const Declarations offered = declarationsIn(before);
    const Declarations calling = declarationsIn(after);
    Names hooks = namesOf(offered, Declaration::Kind::Prototype);
    hooks.merge(namesOf(calling, Declaration::Kind::Prototype));

    Tokens authored = authoredTokens(source, offered, hooks);

    // What has kept its name so far may still clash, if it is a global.
    Names taken = namesOf(offered);
    taken.merge(namesOf(calling));
    const Declarations own = declarationsIn(authored);
    for (const Declaration& each : own) {
        const bool function = each.kind == Declaration::Kind::Function || each.kind == Declaration::Kind::Prototype;
        if (function && hooks.contains(each.name->text)) taken.erase(each.name->text);
    }
    Names clashing;
    std::ranges::set_intersection(namesOf(own), taken, std::inserter(clashing, clashing.end()));
    for (const show::Parameter& parameter : source.parameters) {
        if (parameter.uniform() != parameter.name) clashing.insert(parameter.name);
    }
    rename(authored, clashing);

    CountedLoops counted;
    if (loops != show::Loops::Free) authored = withLoopsCounted(authored, counted);
    before.insert(before.end(), authored.begin(), authored.end());
    return joined({loopGuard(loops), withVariablesStarted(before), withGlobalsStartedFirst(after)}, counted,
                  source.hooks.version);
}

}  // namespace glsl
