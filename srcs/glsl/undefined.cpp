#include "glsl/undefined.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "glsl/declarations.hpp"
#include "glsl/edits.hpp"

namespace glsl {
namespace {

struct Arrays {
    std::map<std::string, bool> always;  ///< whether every variable of that name is one
    std::set<const Token*> declaring;

    void add(const Declarations& declarations) {
        for (const Declaration& declaration : declarations) {
            if (!declaring.insert(declaration.name).second) continue;
            always.try_emplace(declaration.name->text, true).first->second &= !declaration.size.empty();
            if (declaration.members) add(*declaration.members);
        }
    }

    bool isUse(const Token& name) const {
        return always.contains(name.text) && always.at(name.text) && !declaring.contains(&name);
    }
};

}  // namespace

Tokens withResultsDefined(const Tokens& tokens) {
    Arrays arrays;
    arrays.add(allDeclarationsIn(tokens));
    Edits edits(tokens);
    for (size_t i = 1; i + 1 < tokens.size(); ++i) {
        const TokenSpan rest = TokenSpan(tokens).subspan(i + 1);
        if (rest[0] == "[" && tokens[i - 1] != "." && arrays.isUse(tokens[i])) {
            const TokenSpan index = inside(rest);
            if (index.empty() || (index.size() == 1 && !index[0].isName())) continue;
            edits.after(rest[0], "clamp(int((");
            edits.before(bracketed(rest).back(), fmt::format(")), 0, {}.length() - 1)", tokens[i].text));
        } else if (rest[0] == "(" && tokens[i] == "smoothstep") {
            const auto arguments = splitAtCommas(inside(rest));
            if (arguments.size() != 3 ||
                !std::ranges::equal(arguments[0], arguments[1], {}, &Token::text, &Token::text))
                continue;
            edits.replace({&tokens[i], 1}, "step");
            edits.after(rest[0], "(");  // at their mean
            edits.replace({arguments[1].data() - 1, 1}, ") * 0.5 + 0.5 * (");
            edits.before(*(arguments[2].data() - 1), ")");
        }
    }
    return edits.made();
}

}  // namespace glsl
