#include "core/expression.hpp"

#include <sstream>

namespace core {
namespace {

struct Evaluator {
    std::string_view text;
    const Grammar& grammar;
    const std::map<std::string, double>& variables;

    std::string_view rest() { return text = text.substr(std::min(text.find_first_not_of(" \t\r\n"), text.size())); }

    bool skip(std::string_view word) {
        const bool found = rest().starts_with(word);
        if (found) text.remove_prefix(word.size());
        return found;
    }

    /// The table's longest entry that the text starts with, or null.
    template <typename Table>
    const typename Table::value_type* next(const Table& table) {
        const typename Table::value_type* longest = nullptr;
        for (const auto& entry : table) longest = rest().starts_with(entry.first) ? &entry : longest;
        return longest;
    }

    double before(std::string_view closing, int depth) {
        const double value = infix(1, depth + 1);
        return skip(closing) ? value : throw BadExpression(false);
    }

    double infix(int lowestPrecedence, int depth) {
        for (double left = operand(depth);;) {
            const auto* found = next(grammar.infix);
            if (found == nullptr || found->second.first < lowestPrecedence) return left;
            skip(found->first);
            left = found->second.second(left, infix(found->second.first + 1, depth));
        }
    }

    double operand(int depth) {
        constexpr int kDeepest = 1000;
        if (depth > kDeepest) throw BadExpression(true);
        if (skip("(")) return before(")", depth);
        if (const auto* sign = next(grammar.prefix); sign && skip(sign->first)) return sign->second(operand(depth + 1));
        if (const auto* call = next(grammar.functionsOfOne); call && skip(call->first) && skip("("))
            return call->second(before(")", depth));
        if (const auto* call = next(grammar.functionsOfTwo); call && skip(call->first) && skip("(")) {
            const double first = before(",", depth);
            return call->second(first, before(")", depth));
        }
        if (!skip("$")) return number();
        const auto* variable = next(variables);
        return variable && skip(variable->first) ? variable->second : throw BadExpression(false);
    }

    double number() {
        constexpr size_t kMostDigits = 64;
        std::istringstream digits{std::string(rest().substr(0, kMostDigits)) + ' '};
        digits.imbue(std::locale::classic());
        double value = 0;
        if (!(digits >> value)) throw BadExpression(false);
        text.remove_prefix(digits.tellg());
        return value;
    }
};

}  // namespace

double evaluate(std::string_view text, const Grammar& grammar, const std::map<std::string, double>& variables) {
    Evaluator evaluator{text, grammar, variables};
    const double value = evaluator.infix(1, 0);
    if (!evaluator.rest().empty()) throw BadExpression(false);
    return value;
}

}  // namespace core
