#include "studio/glsl/adapt/call_graph.hpp"

namespace glsl {

using Declared = Declaration::Kind;

CallGraph::CallGraph(const Declarations& declarations) {
    for (const Declaration& function : declarations) {
        const TokenSpan body = function.initialiser;
        for (size_t i = 0; i < body.size() && function.kind == Declared::Function; ++i) {
            if (!isCall(body, i)) continue;
            callees_[function.name->text].insert(body[i].text);
            callers_[body[i].text].insert(function.name->text);
        }
    }
}

Names CallGraph::closure(const Names& start, const Edges& edges) {
    Names found = start;
    for (std::vector<std::string> waiting(start.begin(), start.end()); !waiting.empty();) {
        const auto next = edges.find(waiting.back());
        waiting.pop_back();
        if (next == edges.end()) continue;
        for (const std::string& name : next->second) {
            if (found.insert(name).second) waiting.push_back(name);
        }
    }
    return found;
}

Tokens withoutUnreached(const Tokens& tokens, Names roots) {
    const Declarations declarations = declarationsIn(tokens);
    for (const Declaration& each : declarations) {
        for (size_t i = 0; i < each.initialiser.size() && each.kind != Declared::Function; ++i) {
            if (isCall(each.initialiser, i)) roots.insert(each.initialiser[i].text);
        }
    }
    const Names reached = CallGraph(declarations).reachedFrom(roots);
    Tokens kept;
    const Token* next = tokens.data();
    for (const Declaration& each : declarations) {
        const bool function = each.kind == Declared::Function || each.kind == Declared::Prototype;
        if (!function || reached.contains(each.name->text)) continue;
        kept.insert(kept.end(), next, each.statement.data());
        next = each.statement.data() + each.statement.size();
    }
    kept.insert(kept.end(), next, tokens.data() + tokens.size());
    return kept;
}

}  // namespace glsl
