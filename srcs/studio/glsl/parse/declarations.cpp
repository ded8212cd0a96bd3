#include "studio/glsl/parse/declarations.hpp"

#include <ranges>

#include "studio/glsl/parse/syntax.hpp"

namespace glsl {
namespace {

using Scope = Declaration::Scope;

TokenSpan take(TokenSpan& rest, size_t count) {
    const TokenSpan taken = rest.first(std::min(count, rest.size()));
    rest = rest.subspan(taken.size());
    return taken;
}

TokenSpan takeBrackets(TokenSpan& rest, std::string_view opening) {
    return take(rest, startsWith(rest, opening) ? bracketed(rest).size() : 0);
}

TokenSpan takeStatement(TokenSpan& rest) {
    const size_t end = findOutside(rest, ";");
    return take(rest, end + (end == 0 || startsWith(rest.subspan(end), ";") ? 1 : 0));
}

bool startsWithName(TokenSpan tokens) { return !tokens.empty() && tokens[0].isName(); }

/// In WebGL 1 some of these words are free names, so one counts only where a type follows.
TokenSpan takeQualifiers(TokenSpan& rest) {
    static const Names words{"const",  "uniform",  "in",        "out",   "inout",   "varying", "flat",
                             "smooth", "centroid", "invariant", "highp", "mediump", "lowp",    "layout"};
    const TokenSpan start = rest;
    while (!rest.empty() && words.contains(rest[0].text)) {
        TokenSpan next = rest.subspan(1);
        if (rest[0] == "layout") takeBrackets(next, "(");
        if (!startsWithName(next)) break;
        rest = next;
    }
    return start.first(start.size() - rest.size());
}

/// The scanner needs no list of types: only a declaration starts with two names in a row.
class Scanner {
public:
    explicit Scanner(bool entersBodies) : entersBodies_(entersBodies) {}

    Declarations scan(TokenSpan rest) && {
        while (!rest.empty()) {
            if (!declare(rest, Scope::Global, found_)) takeStatement(rest);
        }
        return std::move(found_);
    }

private:
    void scanBlock(TokenSpan rest) {
        const size_t outerStructs = structs_.size();
        while (!rest.empty()) {
            const Token& first = rest[0];
            if (first == "{") {
                scanBlock(inside(takeBrackets(rest, "{")));
            } else if (first == "else" || first == "do") {
                take(rest, 1);
            } else if (first == "if" || first == "for" || first == "while" || first == "switch") {
                take(rest, 1);
                const TokenSpan brackets = takeBrackets(rest, "(");
                TokenSpan head = brackets.empty() ? brackets : inside(brackets);
                declare(head, Scope::LoopHead, found_);
            } else if ((first == "case" || first == "default") && isLabel(rest)) {
                take(rest, findOutside(rest, ":") + 1);
            } else if (first == "return" || !declare(rest, Scope::Local, found_)) {
                takeStatement(rest);
            }
        }
        structs_.resize(outerStructs);
    }

    static bool isLabel(TokenSpan rest) {
        const auto end = std::ranges::find_if(rest, [](const Token& token) { return token == ":" || token == ";"; });
        return end != rest.end() && *end == ":";
    }

    /// Moves past the declaration that comes first, if one does.
    bool declare(TokenSpan& text, Scope scope, Declarations& into) {
        TokenSpan rest = text;
        Declaration shared{.scope = scope, .qualifiers = takeQualifiers(rest)};
        if (!startsWithName(rest) || rest[0] == "precision") return false;
        const TokenSpan start = rest;
        const bool definesStruct = rest[0] == "struct";
        if (definesStruct) {
            defineStruct(rest, shared, into);
        } else {
            shared.type = take(rest, 1)[0].text;
            const auto latestFirst = std::views::reverse(structs_);
            const auto known = std::ranges::find(latestFirst, shared.type, &Declaration::type);
            if (known != latestFirst.end()) shared.members = known->members;
        }
        shared.size = takeBrackets(rest, "[");
        shared.fullType = start.first(start.size() - rest.size());
        if (!definesStruct && !startsWithName(rest)) return false;

        if (startsWithName(rest) && startsWith(rest.subspan(1), "(") && scope != Scope::Member) {
            declareFunction(text, rest, shared, into);
        } else {
            const TokenSpan declarators = take(rest, findOutside(rest, ";"));
            shared.statement = take(text, text.size() - rest.size() + (startsWith(rest, ";") ? 1 : 0));
            declareVariables(declarators, shared, into);
        }
        return true;
    }

    void defineStruct(TokenSpan& rest, Declaration& shared, Declarations& into) {
        take(rest, 1);
        const Token* name = startsWithName(rest) ? take(rest, 1).data() : nullptr;
        Declarations fields;
        const TokenSpan braces = takeBrackets(rest, "{");
        for (TokenSpan body = braces.empty() ? braces : inside(braces); !body.empty();) {
            if (!declare(body, Scope::Member, fields)) takeStatement(body);
        }
        shared.members = std::make_shared<Declarations>(std::move(fields));
        if (name == nullptr) return;
        shared.type = name->text;
        into.push_back({.kind = Declaration::Kind::Struct,
                        .scope = shared.scope,
                        .name = name,
                        .type = name->text,
                        .members = shared.members});
        structs_.push_back(into.back());
    }

    void declareFunction(TokenSpan& text, TokenSpan rest, Declaration function, Declarations& into) {
        function.name = take(rest, 1).data();
        Declarations parameters;
        for (TokenSpan piece : splitAtCommas(inside(takeBrackets(rest, "(")))) {
            declare(piece, Scope::Member, parameters);
        }
        function.members = std::make_shared<Declarations>(std::move(parameters));
        const TokenSpan body = function.initialiser = takeBrackets(rest, "{");
        function.kind = body.empty() ? Declaration::Kind::Prototype : Declaration::Kind::Function;
        if (body.empty() && startsWith(rest, ";")) take(rest, 1);
        function.statement = take(text, text.size() - rest.size());
        into.push_back(std::move(function));
        if (entersBodies_ && !body.empty()) scanBlock(inside(body));
    }

    static void declareVariables(TokenSpan declarators, const Declaration& shared, Declarations& into) {
        for (TokenSpan rest : splitAtCommas(declarators)) {
            if (!startsWithName(rest)) continue;
            Declaration& variable = into.emplace_back(shared);
            variable.kind = shared.is("uniform") ? Declaration::Kind::Uniform : Declaration::Kind::Variable;
            variable.declarator = rest;
            variable.name = take(rest, 1).data();
            if (startsWith(rest, "[")) variable.size = takeBrackets(rest, "[");
            if (startsWith(rest, "=")) variable.initialiser = rest.subspan(1);
        }
    }

    bool entersBodies_;
    Declarations found_;
    Declarations structs_;  // the struct types in scope
};

}  // namespace

bool Declaration::is(std::string_view qualifier) const {
    return std::ranges::any_of(qualifiers, [&](const Token& token) { return token == qualifier; });
}

Declarations declarationsIn(TokenSpan tokens) { return Scanner(false).scan(tokens); }

Declarations allDeclarationsIn(TokenSpan tokens) { return Scanner(true).scan(tokens); }

Names namesOf(const Declarations& declarations, std::optional<Declaration::Kind> only) {
    Names names;
    for (const Declaration& declaration : declarations) {
        if (!only || declaration.kind == only) names.insert(declaration.name->text);
    }
    return names;
}

}  // namespace glsl
