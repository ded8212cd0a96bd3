#include "glsl/parse/condition.hpp"

#include <functional>

namespace glsl {
namespace {

using Value = int64_t;

struct Operator {
    int precedence;
    std::function<Value(Value, Value)> apply;
};

const std::map<std::string, Operator> kOperators{
    {"||", {1, std::logical_or()}},
    {"&&", {2, std::logical_and()}},
    {"|", {3, std::bit_or()}},
    {"^", {4, std::bit_xor()}},
    {"&", {5, std::bit_and()}},
    {"==", {6, std::equal_to()}},
    {"!=", {6, std::not_equal_to()}},
    {"<", {7, std::less()}},
    {">", {7, std::greater()}},
    {"<=", {7, std::less_equal()}},
    {">=", {7, std::greater_equal()}},
    {"<<", {8, [](Value a, Value b) { return a << (b & 31); }}},
    {">>", {8, [](Value a, Value b) { return a >> (b & 31); }}},
    {"+", {9, std::plus()}},
    {"-", {9, std::minus()}},
    {"*", {10, std::multiplies()}},
    {"/", {10, [](Value a, Value b) { return b == 0 ? 0 : a / b; }}},
    {"%", {10, [](Value a, Value b) { return b == 0 ? 0 : a % b; }}},
};

/// Evaluates in 32 bits, as GLSL does. Value is wider only so that an overflow is not undefined behaviour in C++.
class Evaluator {
public:
    Evaluator(const Token& directive, TokenSpan tokens) : directive_(directive), rest_(tokens) {}

    Value whole() {
        const Value value = binary(1, 0);
        if (!rest_.empty()) refuse();
        return value;
    }

private:
    [[noreturn]] void refuse() const { directive_.fail("this condition is not an integer expression"); }

    const Token& take() {
        if (rest_.empty()) refuse();
        const Token& token = rest_[0];
        rest_ = rest_.subspan(1);
        return token;
    }

    Value binary(int precedence, int depth) {
        Value left = operand(depth);
        while (!rest_.empty()) {
            const auto found = kOperators.find(rest_[0].text);
            if (found == kOperators.end() || found->second.precedence < precedence) break;
            take();
            left = static_cast<int32_t>(found->second.apply(left, binary(found->second.precedence + 1, depth)));
        }
        return left;
    }

    Value operand(int depth) {
        if (depth > kDeepestBrackets) directive_.fail(kTooDeep);
        const Token& token = take();
        if (token.isName()) return 0;
        if (token == "!") return operand(depth + 1) == 0 ? 1 : 0;
        if (token == "~") return ~operand(depth + 1);
        if (token == "-") return -operand(depth + 1);
        if (token == "+") return operand(depth + 1);
        if (token == "(") {
            const Value value = binary(1, depth + 1);
            if (take() != ")") refuse();
            return value;
        }
        const auto number = numberIn(token);
        if (!number || *number > UINT32_MAX) refuse();
        return static_cast<int32_t>(static_cast<Value>(*number));
    }

    const Token& directive_;
    TokenSpan rest_;
};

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
    const Tokens expanded = macros.expand(resolved);
    return Evaluator(directive, expanded).whole() != 0;
}

}  // namespace glsl
