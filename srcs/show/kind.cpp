#include "show/kind.hpp"

namespace show {

std::span<const Kind> kinds() {
    static const std::vector<Kind> all{
        {.name = "canvas",
         .hooks = {{"mainImage"}, {"main"}},
         .hangs = true,
         .flat = true,
         .depth = 0.01F,
         .aspect = 16.F / 9},
        {.name = "window", .hooks = {{"world"}}, .hangs = true, .depth = 0.1F},
        {.name = "glass", .hooks = {{"sdf", "medium"}}, .hasSurface = true},
        {.name = "solid",
         .hooks = {{"sdf"}},
         .stopsFlyers = true,
         .allowsDive = true,
         .allowsSlice = true,
         .hasSurface = true},
        {.name = "volume", .hooks = {{"medium"}}},
        {.name = "model"},
    };
    return all;
}

std::vector<std::string> kindNames() {
    std::vector<std::string> names;
    for (const Kind& kind : kinds()) names.emplace_back(kind.name);
    return names;
}

const Kind& kindNamed(std::string_view name) {
    const auto found = std::ranges::find(kinds(), name, &Kind::name);
    if (found == kinds().end()) throw std::logic_error("there is no kind of work called " + std::string(name));
    return *found;
}

const Kind* kindDefining(const std::set<std::string>& functions) {
    const auto defined = [&](const std::vector<std::string>& hooks) {
        return std::ranges::all_of(hooks, [&](const std::string& hook) { return functions.contains(hook); });
    };
    const auto found =
        std::ranges::find_if(kinds(), [&](const Kind& kind) { return std::ranges::any_of(kind.hooks, defined); });
    return found == kinds().end() ? nullptr : &*found;
}

}  // namespace show
