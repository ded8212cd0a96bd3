#include "studio/glsl/parse/condition.hpp"

#include "core/expression.hpp"

namespace glsl {
namespace {

int64_t shiftLeft(int64_t a, int64_t b) { return a << (b & 31); }
int64_t shiftRight(int64_t a, int64_t b) { return a >> (b & 31); }
int64_t quotient(int64_t a, int64_t b) { return b == 0 ? 0 : a / b; }
int64_t modulo(int64_t a, int64_t b) { return b == 0 ? 0 : a % b; }

/// Works in 32 bits, as GLSL does. The operands are wider only so that an overflow is not undefined behaviour in C++.
template <auto Operation>
double inIntegers(double a, double b) {
    return static_cast<int32_t>(Operation(static_cast<int64_t>(a), static_cast<int64_t>(b)));
}

const core::Grammar kConditionGrammar{.infix = {{"||", {1, inIntegers<std::logical_or{}>}},
                                                {"&&", {2, inIntegers<std::logical_and{}>}},
                                                {"|", {3, inIntegers<std::bit_or{}>}},
                                                {"^", {4, inIntegers<std::bit_xor{}>}},
                                                {"&", {5, inIntegers<std::bit_and{}>}},
                                                {"==", {6, inIntegers<std::equal_to{}>}},
                                                {"!=", {6, inIntegers<std::not_equal_to{}>}},
                                                {"<", {7, inIntegers<std::less{}>}},
                                                {">", {7, inIntegers<std::greater{}>}},
                                                {"<=", {7, inIntegers<std::less_equal{}>}},
                                                {">=", {7, inIntegers<std::greater_equal{}>}},
                                                {"<<", {8, inIntegers<shiftLeft>}},
                                                {">>", {8, inIntegers<shiftRight>}},
                                                {"+", {9, inIntegers<std::plus{}>}},
                                                {"-", {9, inIntegers<std::minus{}>}},
                                                {"*", {10, inIntegers<std::multiplies{}>}},
                                                {"/", {10, inIntegers<quotient>}},
                                                {"%", {10, inIntegers<modulo>}}},
                                      .prefix = {{"!", [](double a) { return a == 0 ? 1.0 : 0; }},
                                                 {"~", [](double a) { return -a - 1; }},
                                                 {"-", [](double a) { return -a; }},
                                                 {"+", [](double a) { return a; }}}};

/// The token as `core::evaluate` reads it: a name is 0, and a number is a decimal one. What is no part of an integer
/// expression becomes a question mark, which that function refuses.
std::string inCondition(const Token& token) {
    if (token.kind == Token::Kind::Symbol) return token == "++" || token == "--" ? "?" : token.text;
    const std::optional<double> number = token.isName() ? 0 : numberIn(token);
    return number && *number <= UINT32_MAX ? std::to_string(static_cast<int32_t>(static_cast<int64_t>(*number))) : "?";
}

}  // namespace

bool conditionHolds(const Token& directive, TokenSpan expression, Macros& macros) {
    Tokens resolved;
    for (size_t i = 0; i < expression.size(); ++i) {
        if (expression[i] != "defined") {
            resolved.push_back(expression[i]);
            continue;
        }
        const size_t brackets = i + 1 < expression.size() && expression[i + 1] == "(" ? 1 : 0;
        i += 1 + brackets;
        if (i + brackets >= expression.size()) directive.fail("`defined` needs a macro's name");
        resolved.push_back({Token::Kind::Number, macros.has(expression[i].text) ? "1" : "0", directive.place});
        i += brackets;
    }
    std::string text;
    for (const Token& token : macros.expand(resolved)) text += inCondition(token) + ' ';
    try {
        return core::evaluate(text, kConditionGrammar) != 0;
    } catch (const core::BadExpression& fault) {
        directive.fail(fault.tooDeep ? kTooDeep : "this condition is not an integer expression");
    }
}

}  // namespace glsl
