#include "studio/glsl/rewrite/zeroing.hpp"

#include "studio/glsl/parse/declarations.hpp"
#include "studio/glsl/parse/syntax.hpp"
#include "studio/glsl/rewrite/edits.hpp"

namespace glsl {
namespace {

using Scope = Declaration::Scope;

/// Whether the variable is a struct or an array, which a single constructor call cannot zero.
bool isCompound(const Declaration& variable) { return variable.members || !variable.size.empty(); }

bool isUnset(const Declaration& variable) {
    return variable.kind == Declaration::Kind::Variable && variable.declarator.back().text != "=" &&
           variable.initialiser.empty() && !variable.is("const") && !variable.is("in") && !variable.is("out");
}

class Starter {
public:
    explicit Starter(const Tokens& tokens) : tokens_(tokens), edits_(tokens) {}

    Tokens run() && {
        for (const Declaration& declaration : allDeclarationsIn(tokens_)) {
            if (declaration.kind == Declaration::Kind::Function) zeroOutParameters(declaration);
            if (declaration.kind != Declaration::Kind::Variable) continue;
            if (declaration.scope == Scope::Global) {
                startGlobal(declaration);
            } else if (isUnset(declaration)) {
                zeroLocal(declaration);
            }
        }
        Tokens result = edits_.made();
        append(result, "void startGlobals() {", tokens_.back().place);
        result.insert(result.end(), globals_.begin(), globals_.end());
        append(result, "}", tokens_.back().place);
        return result;
    }

private:
    std::string zeroing(const Declaration& variable, std::string target, int depth = 0) {
        std::string code;
        if (!variable.size.empty()) {
            code = fmt::format("for (int zeroed{0} = 0; zeroed{0} < {1}.length(); ++zeroed{0})", depth, target);
            target += fmt::format("[zeroed{}]", depth);
        }
        written_ += code.size() + target.size() + 1;
        if (written_ > 16U << 20U || depth > kDeepestBrackets) {
            variable.name->fail("larger than the limit of 16 MiB once its structs are zeroed");
        }
        if (!variable.members) return code + fmt::format("{} = {}(0);", target, variable.type);
        code += '{';
        for (const Declaration& field : *variable.members) {
            if (field.kind == Declaration::Kind::Variable)
                code += zeroing(field, target + '.' + field.name->text, depth + 1);
        }
        return code + '}';
    }

    void zeroOutParameters(const Declaration& function) {
        for (const Declaration& parameter : *function.members) {
            if (parameter.is("out")) edits_.after(function.initialiser[0], zeroing(parameter, parameter.name->text));
        }
    }

    void startGlobal(const Declaration& variable) {
        const std::string& name = variable.name->text;
        if (isUnset(variable)) append(globals_, zeroing(variable, name), variable.name->place);
        const TokenSpan value = variable.initialiser;
        if (value.empty() || variable.is("const")) return;
        if (variable.size.size() == 2) {  // `[]`: the constructor's list gives the size
            const size_t list = findOutside(value, "(");
            if (list == value.size()) return;
            edits_.drop(variable.size);
            edits_.after(*variable.name, fmt::format("[{}]", splitAtCommas(inside(value.subspan(list))).size()));
        }
        const TokenSpan assignment(value.data() - 1, value.size() + 1);
        edits_.drop(assignment);
        globals_.push_back(*variable.name);
        globals_.insert(globals_.end(), assignment.begin(), assignment.end());
        append(globals_, ";", value.back().place);
    }

    void zeroLocal(const Declaration& variable) {
        const Token& last = variable.declarator.back();
        if (!isCompound(variable)) {
            edits_.after(last, fmt::format("= {}(0)", variable.type));
            return;
        }
        const Token& before = *(variable.statement.data() - 1);
        // Nothing can read a variable whose declaration is the whole body of an if, an else or a loop.
        const bool standsAlone = before == ")" || before == "else" || before == "do";
        if (standsAlone || variable.statement.back() != ";") return;
        if (variable.scope == Scope::LoopHead) liftOutOfLoop(variable.statement);

        // The declaration is split after this variable, since a later initialiser may read or write it.
        const std::string code = zeroing(variable, variable.name->text);
        const Token& next = *(&last + 1);
        if (next == "," && variable.fullType[0] != "struct") {
            edits_.replace({&next, 1}, fmt::format("; {} {}", code, textOf(variable.fullType)));
        } else {
            edits_.after(variable.statement.back(), code);
        }
    }

    /// `for (A; B; C) D` becomes `{ A; for (; B; C) D }`, so that statements can follow A.
    void liftOutOfLoop(TokenSpan declaration) {
        const Token& keyword = *(declaration.data() - 2);
        if (keyword != "for" || !lifted_.insert(&keyword).second) return;
        edits_.replace({&keyword, 2}, "{");
        edits_.before(*(&declaration.back() + 1), "for (;");
        edits_.after(firstStatement(from(keyword, tokens_)).back(), "}");
    }

    const Tokens& tokens_;
    Edits edits_;
    Tokens globals_;
    std::set<const Token*> lifted_;
    size_t written_ = 0;
};

}  // namespace

Tokens withVariablesStarted(const Tokens& tokens) { return Starter(tokens).run(); }

}  // namespace glsl
