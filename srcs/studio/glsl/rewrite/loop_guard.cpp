#include "studio/glsl/rewrite/loop_guard.hpp"

#include "studio/glsl/parse/declarations.hpp"
#include "studio/glsl/parse/syntax.hpp"
#include "studio/glsl/rewrite/edits.hpp"

namespace glsl {
namespace {

/// Drivers unroll loops up to this length, which a counter would prevent.
constexpr double kShort = 32;

/// The operator of each assignment, increment or decrement of the variable `name`.
std::vector<std::string> changesTo(const Token& name, TokenSpan code) {
    static const Names operators{"=", "+=", "-=", "*=", "/=", "%=", "&=", "|=", "^=", "<<=", ">>=", "++", "--"};
    std::vector<std::string> changes;
    for (size_t i = 1; i + 1 < code.size(); ++i) {
        if (code[i] != name.text || code[i - 1] == ".") continue;
        if (operators.contains(code[i + 1].text)) changes.push_back(code[i + 1].text);
        if (code[i - 1] == "++" || code[i - 1] == "--") changes.push_back(code[i - 1].text);
    }
    return changes;
}

/// Whether the loop is a counted `for`: its condition compares a variable whose only change moves it towards the bound.
bool countsToItsBound(const Loop& loop) {
    TokenSpan test = loop.condition;
    if (startsWith(test, "++") || startsWith(test, "--")) test = test.subspan(1);
    if (test.size() < 3 || !test[0].isName() || loop.whole[0] != "for") return false;
    const Token& comparison = test[test[1] == "++" || test[1] == "--" ? 2 : 1];
    const auto changes = changesTo(test[0], from(*(loop.condition.data() - 1), loop.whole));
    if (changes.size() != 1) return false;
    const bool upwards = comparison == "<" || comparison == "<=";
    const bool downwards = comparison == ">" || comparison == ">=";
    return (upwards && changes[0][0] == '+') || (downwards && changes[0][0] == '-');
}

/// Whether the loop has the form `for (int i = 0; i < 8; i++)`, with a bound of at most kShort.
bool isShort(const Loop& loop) {
    const bool plain = loop.start.size() == 4 && loop.condition.size() == 3 && loop.step.size() == 2;
    return plain && countsToItsBound(loop) && loop.start[1] == loop.condition[0].text &&
           !changesTo(loop.start[1], {loop.step.data() - 1, 4}).empty() && loop.condition[1].text[0] == '<' &&
           numberIn(loop.start[3]) && numberIn(loop.condition[2]).value_or(kShort + 1) <= kShort;
}

/// The names that stand for one number wherever they are declared.
using Constants = std::map<std::string, std::optional<double>>;

Constants constantsIn(const Tokens& tokens) {
    Constants constants;
    for (const Declaration& each : allDeclarationsIn(tokens)) {
        const auto value =
            each.is("const") && each.initialiser.size() == 1 ? numberIn(each.initialiser[0]) : std::nullopt;
        if (constants.try_emplace(each.name->text, value).first->second != value) constants[each.name->text].reset();
        if (each.kind != Declaration::Kind::Function) continue;
        for (const Declaration& parameter : *each.members) constants[parameter.name->text].reset();
    }
    return constants;
}

/// Whether the expression is a sum of modest numbers. `min(iFrame, 0)` is one: authors write it for a zero that keeps
/// compilers from unrolling the loop.
bool isModest(TokenSpan sum, const Constants& constants) {
    constexpr double kModest = 2000;
    static const Names neutral{"(", ")", ",", "+", "-", "min", "int", "uint", "float"};
    static const Names clocks{show::driverName("iFrame"), show::driverName("iTime")};  // never below zero
    const auto isSmall = [&](const Token& token) {
        const auto known = constants.find(token.text);
        return (known == constants.end() ? numberIn(token) : known->second).value_or(kModest + 1) <= kModest;
    };
    for (size_t i = 0; i < sum.size(); ++i) {
        const TokenSpan call = sum.subspan(i);
        if (call.size() >= 6 && call[0] == "min" && call[3] == "," && call[5] == ")" &&
            (clocks.contains(call[2].text) ? isSmall(call[4]) : clocks.contains(call[4].text) && isSmall(call[2]))) {
            i += 5;
        } else if (!neutral.contains(sum[i].text) && !isSmall(sum[i])) {
            return false;
        }
    }
    return true;
}

/// Whether the loop has the form `for (int i = 0; i < 100 && more; i++)`, with a modest start and bound.
bool hasFixedCount(const Loop& loop, const Constants& constants) {
    const TokenSpan test = loop.condition.first(findOutside(loop.condition, "&&"));
    const bool plain = loop.start.size() >= 4 && test.size() >= 3 && loop.step.size() == 2 &&
                       findOutside(loop.condition, "||") == loop.condition.size();
    if (!plain || !countsToItsBound(loop) || loop.start[1] != test[0].text) return false;
    return isModest(loop.start.subspan(3), constants) && isModest(test.subspan(2), constants) &&
           !changesTo(test[0], {loop.step.data() - 1, 4}).empty();
}

/// A counted loop is blamed only for its own iterations. Any other loop is also blamed for those of its inner loops.
void guard(const Loop& loop, size_t number, Edits& edits) {
    const bool counts = countsToItsBound(loop);
    edits.before(loop.whole[0], fmt::format("{{ int loopMark{} = {};", number, counts ? "0" : "loopRounds"));
    edits.after(loop.whole.back(), "}");
    const std::string asking = fmt::format("loopGoesOn({0}, {1} loopMark{0})", number, counts ? "++" : "loopRounds -");
    TokenSpan test = loop.condition;
    if (test.empty()) {
        edits.before(*test.data(), asking);
        return;
    }
    const bool declares = test.size() > 3 && test[0] == "bool" && test[2] == "=";
    edits.before(test[declares ? 3 : 0], asking + " && (");
    edits.after(test.back(), ")");
}

}  // namespace

Tokens withLoopsCounted(const Tokens& tokens, CountedLoops& loops) {
    const Constants constants = constantsIn(tokens);
    Edits edits(tokens);
    std::set<const Token*> tailsOfDo;
    for (const Token& token : tokens) {
        // A discard would lose the report, so it is skipped once a loop is suspect.
        if (token == "discard") edits.before(token, "if (loopSuspect != 0) {} else");
        if ((token != "for" && token != "while" && token != "do") || tailsOfDo.contains(&token)) continue;
        const auto loop = loopAt(from(token, tokens));
        if (!loop || isShort(*loop)) continue;
        if (token == "do") tailsOfDo.insert(loop->condition.data() - 2);
        loops.places.push_back(token.place);
        loops.mayRunOn = loops.mayRunOn || !hasFixedCount(*loop, constants);
        guard(*loop, loops.places.size(), edits);
    }
    return edits.made();
}

}  // namespace glsl
