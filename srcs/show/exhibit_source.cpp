#include "show/exhibit_source.hpp"

namespace show {

std::vector<const CanvasPass*> ExhibitSource::passesInUse() const {
    std::vector<const CanvasPass*> all;
    if (!hooks.code.empty()) all.push_back(&hooks);
    for (size_t i = 0; i < passes.size() && kind->flat; ++i) all.push_back(&passes[i]);
    if (sound) all.push_back(&*sound);
    return all;
}

void ExhibitSource::addParameters(const std::vector<Parameter>& more) {
    std::set<std::string> known;
    for (const Parameter& parameter : parameters) known.insert(parameter.name);
    std::ranges::copy_if(more, std::back_inserter(parameters),
                         [&](const Parameter& each) { return !known.contains(each.name); });
}

bool ExhibitSource::hasHistory() const {
    return std::ranges::any_of(
        passes, [](const CanvasPass& pass) { return pass.output != CanvasPass::Output::Picture && pass.persistent; });
}

std::vector<const CanvasPass*> ExhibitSource::allPasses() const {
    std::vector<const CanvasPass*> all = passesInUse();
    for (size_t i = 0; i < passes.size() && !kind->flat; ++i) all.push_back(&passes[i]);
    return all;
}

}  // namespace show
