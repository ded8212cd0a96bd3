#include "show/formula.hpp"

#include "core/expression.hpp"

namespace show {

double evaluateFormula(const std::string& formula, const std::map<std::string, double>& variables,
                       const core::Location& where) {
    constexpr size_t kLongestFormula = 1000;
    static const core::Grammar grammar{
        .infix = {{"+", {1, [](double a, double b) { return a + b; }}},
                  {"-", {1, [](double a, double b) { return a - b; }}},
                  {"*", {2, [](double a, double b) { return a * b; }}},
                  {"/", {2, [](double a, double b) { return a / b; }}}},
        .prefix = {{"-", [](double a) { return -a; }}},
        .functionsOfOne = {{"floor", ::floor}, {"ceil", ::ceil}, {"round", ::round}, {"abs", ::fabs}, {"sqrt", ::sqrt}},
        .functionsOfTwo = {{"min", ::fmin}, {"max", ::fmax}, {"mod", ::fmod}, {"pow", ::pow}}};
    if (formula.size() > kLongestFormula)
        throw core::Error(where, "a formula is longer than the limit of 1,000 letters");
    try {
        return core::evaluate(formula, grammar, variables);
    } catch (const core::BadExpression&) {
        throw core::Error(
            where, fmt::format("cannot work out \"{}\"; it may have numbers, $WIDTH, $HEIGHT, the inputs, + - * /, "
                               "floor, ceil, round, abs, sqrt, min, max, mod and pow",
                               formula));
    }
}

}  // namespace show
