#include "show/parameter.hpp"

namespace show {
namespace {

bool isOrdinary(double number) { return std::abs(number) < 1e30; }
bool isWhole(double number) { return number == std::round(number) && std::abs(number) <= 1 << 24; }

}  // namespace

bool Parameter::isColour() const {
    std::string words = name + ' ' + label;
    std::ranges::transform(words, words.begin(), [](unsigned char letter) { return std::tolower(letter); });
    const auto mentions = [&](const char* word) { return words.find(word) != std::string::npos; };
    return components() >= 3 &&
           (range == glm::vec2(0, 1) || std::ranges::any_of(std::array{"colour", "color", "tint", "albedo"}, mentions));
}

bool Parameter::accepts(glm::vec4 value) const {
    return std::ranges::all_of(std::span(&value.x, components()),
                               [&](float number) { return isOrdinary(number) && (type != "int" || isWhole(number)); });
}

glm::vec4 Parameter::valueFrom(const std::vector<double>& numbers, const core::Location& where) const {
    if (numbers.size() != 1 && std::ssize(numbers) != components()) {
        throw core::Error(where, fmt::format("{} is a {}, but has {} values here", name, type, numbers.size()));
    }
    glm::vec4 value(0);
    for (int i = 0; i < components(); ++i) {
        const double number = numbers[numbers.size() == 1 ? 0 : i];
        if (!isOrdinary(number)) throw core::Error(where, fmt::format("{} needs a finite number", name));
        if (type == "int" && !isWhole(number)) {
            throw core::Error(where, fmt::format("{} needs a whole number of at most 16,777,216", name));
        }
        value[i] = static_cast<float>(number);
    }
    return value;
}

}  // namespace show
