#include "studio/glsl/adapt/prologue.hpp"

#include "studio/glsl/rewrite/edits.hpp"

namespace glsl {
namespace {

using Declared = Declaration::Kind;

constexpr const char* kSuffix = "HostPrologue";

class Slicer {
public:
    Slicer(Names leading, std::string target) : leading_(std::move(leading)), target_(std::move(target)) {}

    Tokens run(const Declarations& declarations) && {
        for (const bool bodies : {false, true}) {
            for (const Declaration& function : declarations) {
                if (function.kind != Declared::Function || !leading_.contains(function.name->text) ||
                    *function.name == target_)
                    continue;
                append(sliced_, "void " + function.name->text + kSuffix, function.name->place);
                copy(bracketed(from(*function.name, function.statement).subspan(1)));
                add(bodies ? "{" : ";");
                if (bodies && leads(function.initialiser)) follow(inside(function.initialiser));
                if (bodies) add("}");
            }
        }
        return std::move(sliced_);
    }

private:
    void copy(TokenSpan tokens) { sliced_.insert(sliced_.end(), tokens.begin(), tokens.end()); }
    void add(const std::string& text) { append(sliced_, text, Place(sliced_.back().place)); }

    /// The first call on the way to be evaluated, from its name to its closing bracket. Empty if there is none.
    TokenSpan firstCall(TokenSpan tokens) const {
        TokenSpan call;
        for (size_t i = 0; i < tokens.size(); ++i) {
            if (!isCall(tokens, i) || !leading_.contains(tokens[i].text)) continue;
            call = tokens.subspan(i, 1 + bracketed(tokens.subspan(i + 1)).size());
            tokens = tokens.first(i + call.size());
        }
        return call;
    }

    bool leads(TokenSpan tokens) const { return !firstCall(tokens).empty(); }

    /// The loops that it would leave are gone from the slice, and a return would skip the rest.
    static bool jumps(TokenSpan statement) {
        const bool loop =
            statement[0] == "for" || statement[0] == "while" || statement[0] == "do" || statement[0] == "switch";
        return std::ranges::any_of(statement, [&](const Token& token) {
            return token == "return" || token == "discard" || (!loop && (token == "break" || token == "continue"));
        });
    }

    void follow(TokenSpan statements) {
        for (TokenSpan next; !(next = firstStatement(statements)).empty();
             statements = statements.subspan(next.size())) {
            if (leads(next)) {
                add("{");
                enter(next);
                add("}");
                return;
            }
            if (!jumps(next)) copy(next);
        }
    }

    /// A branch that leads on is taken, and a loop runs its first round.
    void enter(TokenSpan statement) {
        const Token& first = statement[0];
        if (first == "{" || first == "do") {
            follow(first == "{" ? inside(statement) : statement.subspan(1));
        } else if ((first == "if" || first == "for" || first == "while") && startsWith(statement.subspan(1), "(")) {
            const TokenSpan head = inside(statement.subspan(1));
            const TokenSpan start = first == "for" ? head.first(findOutside(head, ";")) : TokenSpan();
            const TokenSpan rest = statement.subspan(1 + bracketed(statement.subspan(1)).size());
            const TokenSpan body = firstStatement(rest);
            if (!leads(start)) copy(start);
            add(";");
            if (leads(head)) {
                call(leads(start) ? start : head.subspan(start.size()));
            } else if (leads(body) || rest.size() > body.size()) {
                follow(leads(body) ? body : rest.subspan(body.size() + 1));
            }
        } else if (first != "switch") {
            call(statement);
        }
    }

    /// The pieces before the call's own, as in `vec3 a = ..., b = march(a);`, come first.
    void call(TokenSpan statement) {
        const TokenSpan made = firstCall(statement);
        const TokenSpan before(statement.data(), made.data());
        size_t kept = 0;
        for (size_t comma = 0;
             (comma = kept + findOutside(before.subspan(kept), ",")) < before.size() && before[comma] == ",";)
            kept = comma + 1;
        if (kept > 0 && before[0] != "return" && before[0] != ";") copy(before.first(kept - 1));
        add(";");
        if (made[0] == target_) return;
        add(made[0].text + kSuffix);
        copy(made.subspan(1));
        add(";");
    }

    Names leading_;
    std::string target_;
    Tokens sliced_;
};

bool readsVariables(const Declarations& declarations, const Names& functions) {
    Names variables;
    for (const Declaration& each : declarations) {
        if (each.kind == Declared::Variable && !each.is("const")) variables.insert(each.name->text);
    }
    return std::ranges::any_of(declarations, [&](const Declaration& each) {
        return each.kind == Declared::Function && functions.contains(each.name->text) &&
               std::ranges::any_of(each.initialiser,
                                   [&](const Token& token) { return variables.contains(token.text); });
    });
}

}  // namespace

Tokens prologueOf(const Declarations& declarations, const CallGraph& graph, const std::string& entry,
                  const std::string& target) {
    const Names leading = graph.reaching(target);
    const bool known = entry == "main" || entry == "mainImage";
    if (!known || entry == target || !leading.contains(entry) ||
        !readsVariables(declarations, graph.reachedFrom({target})))
        return {};
    Tokens tokens = Slicer(leading, target).run(declarations);
    const std::string arguments = entry == "main" ? "" : fmt::format("unused, {}", kMiddlePixel);
    append(tokens,
           fmt::format("bool hostStart() {{ vec4 unused; {}{}({}); return true; }} bool hostStarted = hostStart();",
                       entry, kSuffix, arguments),
           Place(tokens.back().place));
    return tokens;
}

}  // namespace glsl
