#include "studio/glsl/rewrite/undefined.hpp"

#include "studio/glsl/parse/declarations.hpp"
#include "studio/glsl/parse/syntax.hpp"
#include "studio/glsl/rewrite/edits.hpp"
#include "studio/text/pattern.hpp"

namespace glsl {
namespace {

/// A GLSL expression for the variable's last valid index. Empty if the variable cannot be indexed.
std::string lastIndexOf(const Declaration& variable) {
    static const studio::Pattern indexed("(?:[biu]?vec|mat)([234])(?:x[234])?");
    if (variable.kind != Declaration::Kind::Variable && variable.kind != Declaration::Kind::Uniform) return "";
    if (!variable.size.empty()) return variable.name->text + ".length() - 1";
    const std::vector<std::string> match = indexed.match(variable.type);
    return match.empty() ? "" : match[1] + " - 1";
}

/// The variables that can be indexed. Scopes are not tracked, so a name is clamped only if all its declarations agree.
struct Indexed {
    std::map<std::string, std::string> lastIndices;
    std::set<const Token*> declaring;

    void add(const Declarations& declarations) {
        for (const Declaration& declaration : declarations) {
            if (!declaring.insert(declaration.name).second) continue;
            const std::string own = lastIndexOf(declaration);
            std::string& known = lastIndices.try_emplace(declaration.name->text, own).first->second;
            if (known != own) known.clear();
            if (declaration.members) add(*declaration.members);
        }
    }

    bool isUse(const Token& name) const {
        return lastIndices.contains(name.text) && !lastIndices.at(name.text).empty() && !declaring.contains(&name);
    }
};

}  // namespace

Tokens withResultsDefined(const Tokens& tokens) {
    Indexed indexed;
    indexed.add(allDeclarationsIn(tokens));
    Edits edits(tokens);
    for (size_t i = 1; i + 1 < tokens.size(); ++i) {
        const TokenSpan rest = TokenSpan(tokens).subspan(i + 1);
        if (rest[0] == "[" && tokens[i - 1] != "." && indexed.isUse(tokens[i])) {
            const TokenSpan index = inside(rest);
            if (index.empty() || (index.size() == 1 && !index[0].isName())) continue;
            edits.after(rest[0], "clamp(int((");
            edits.before(bracketed(rest).back(), fmt::format(")), 0, {})", indexed.lastIndices.at(tokens[i].text)));
        } else if (rest[0] == "(" && tokens[i] == "smoothstep") {
            const auto arguments = splitAtCommas(inside(rest));
            if (arguments.size() != 3 ||
                !std::ranges::equal(arguments[0], arguments[1], {}, &Token::text, &Token::text))
                continue;
            edits.replace({&tokens[i], 1}, "step");
            edits.after(rest[0], "(");  // the step lies at the mean of the two edges
            edits.replace({arguments[1].data() - 1, 1}, ") * 0.5 + 0.5 * (");
            edits.before(*(arguments[2].data() - 1), ")");
        }
    }
    return edits.made();
}

}  // namespace glsl
