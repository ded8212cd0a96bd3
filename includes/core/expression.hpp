// A precedence-climbing evaluator of arithmetic, for the conditions of #if and for the sizes of ISF's buffers.
#pragma once

#include "core/prelude.hpp"

namespace core {

/// The operators and the functions that an expression may use, beside numbers, $variables and round brackets.
struct Grammar {
    using OfOne = double (*)(double);
    using OfTwo = double (*)(double, double);

    std::map<std::string_view, std::pair<int, OfTwo>> infix;  ///< with its precedence, from 1; all group to the left
    std::map<std::string_view, OfOne> prefix;
    std::map<std::string_view, OfOne> functionsOfOne{};
    std::map<std::string_view, OfTwo> functionsOfTwo{};
};

struct BadExpression : std::exception {
    explicit BadExpression(bool nested) : tooDeep(nested) {}

    bool tooDeep;  ///< It is nested more than 1,000 deep. Otherwise it is malformed.
};

double evaluate(std::string_view text, const Grammar& grammar, const std::map<std::string, double>& variables = {});

}  // namespace core
