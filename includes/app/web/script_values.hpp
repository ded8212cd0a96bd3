// Values on their way between the player and the page's script.
#pragma once

#include <emscripten/val.h>

#include "core/prelude.hpp"

namespace app {

using Value = emscripten::val;

struct Member {
    Member(const char* itsName, const auto& given) : name(itsName), value(given) {}

    const char* name;
    Value value;
};

inline Value object(std::initializer_list<Member> members) {
    Value made = Value::object();
    for (const Member& member : members) made.set(member.name, member.value);
    return made;
}

/// An array of what `describe` makes of each item.
Value arrayOf(const auto& items, const auto& describe) {
    Value made = Value::array();
    for (const auto& item : items) made.call<void>("push", describe(item));
    return made;
}

inline Value numbersOf(glm::vec4 numbers, int count = 4) {
    return arrayOf(std::span(&numbers.x, count), std::identity());
}

/// The script knows no work as -1.
inline int numberOf(std::optional<size_t> work) { return work ? static_cast<int>(*work) : -1; }

/// Copies a typed array of the script's into `elements`, which has its length.
template <typename Element>
void copyFrom(const Value& array, std::span<Element> elements) {
    Value(emscripten::typed_memory_view(elements.size(), elements.data())).call<void>("set", array);
}

}  // namespace app
