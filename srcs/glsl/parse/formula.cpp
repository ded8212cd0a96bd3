#include "glsl/parse/formula.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "glsl/parse/syntax.hpp"

namespace glsl {
namespace {

constexpr size_t kLongestFormula = 1000;  // which also bounds the depth of its brackets

/// A recursive descent parser.
class Evaluator {
public:
    Evaluator(TokenSpan tokens, const std::map<std::string, double>& variables)
        : rest_(tokens), variables_(variables) {}

    /// Nothing for a formula that is malformed.
    std::optional<double> run() {
        const double value = sum();
        return wellFormed_ && rest_.empty() ? std::optional(value) : std::nullopt;
    }

private:
    bool skip(std::string_view text) {
        const bool found = startsWith(rest_, text);
        if (found) rest_ = rest_.subspan(1);
        return found;
    }

    double refuse() {
        wellFormed_ = false;
        rest_ = {};
        return 0;
    }

    double sum() {
        for (double value = product();;) {
            const double sign = skip("+") ? 1 : skip("-") ? -1 : 0;
            if (sign == 0) return value;
            value += sign * product();
        }
    }

    double product() {
        for (double value = operand();;) {
            const bool divides = skip("/");
            if (!divides && !skip("*")) return value;
            value = divides ? value / operand() : value * operand();
        }
    }

    double operand() {
        if (skip("-")) return -operand();
        if (skip("(")) {
            const double value = sum();
            return skip(")") ? value : refuse();
        }
        const bool variable = skip("$");
        if (rest_.empty()) return refuse();
        const Token& token = rest_[0];
        rest_ = rest_.subspan(1);
        if (variable) return variables_.contains(token.text) ? variables_.at(token.text) : refuse();
        const auto number = numberIn(token);
        return number ? *number : skip("(") ? call(token) : refuse();
    }

    double call(const Token& function) {
        const double a = sum();
        const bool binary = skip(",");
        const double b = binary ? sum() : 0;
        const std::map<std::string_view, double> ofOne{{"floor", std::floor(a)},
                                                       {"ceil", std::ceil(a)},
                                                       {"round", std::round(a)},
                                                       {"abs", std::abs(a)},
                                                       {"sqrt", std::sqrt(a)}};
        const std::map<std::string_view, double> ofTwo{
            {"min", std::min(a, b)}, {"max", std::max(a, b)}, {"mod", std::fmod(a, b)}, {"pow", std::pow(a, b)}};
        const auto& results = binary ? ofTwo : ofOne;
        return skip(")") && results.contains(function.text) ? results.at(function.text) : refuse();
    }

    TokenSpan rest_;
    const std::map<std::string, double>& variables_;
    bool wellFormed_ = true;
};

}  // namespace

double evaluateFormula(const std::string& formula, const std::map<std::string, double>& variables,
                       const base::Location& where) {
    if (formula.size() > kLongestFormula)
        throw base::Error(where, "a formula is longer than the limit of 1,000 letters");
    const Tokens tokens = tokenize({where.file, formula});
    if (const auto value = Evaluator(tokens, variables).run()) return *value;
    throw base::Error(where,
                      fmt::format("cannot work out \"{}\"; it may have numbers, $WIDTH, $HEIGHT, the inputs, + - * /, "
                                  "floor, ceil, round, abs, sqrt, min, max, mod and pow",
                                  formula));
}

}  // namespace glsl
