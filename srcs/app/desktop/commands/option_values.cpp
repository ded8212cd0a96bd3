#include "app/desktop/commands/option_values.hpp"

#include "studio/files/number.hpp"

namespace app {
namespace {

[[noreturn]] void refuse(const std::string& option, std::string_view text, std::string_view expected) {
    throw core::UsageError(fmt::format("{} takes {}, not \"{}\"", option, expected, text));
}

/// Empty unless every piece is a finite number.
std::vector<double> numbersIn(std::string_view text, char separator) {
    std::vector<double> numbers;
    for (size_t start = 0; start <= text.size();) {
        const size_t end = std::min(text.find(separator, start), text.size());
        start = std::min(text.find_first_not_of(" +", start), end);
        const auto number = studio::readDecimal(std::string(text.substr(start, end - start)));
        if (!number || number->length != end - start || !(std::abs(number->value) < 1e30)) return {};
        numbers.push_back(number->value);
        start = end + 1;
    }
    return numbers;
}

}  // namespace

double parseNumber(const std::string& option, std::string_view text, double lowest, double highest) {
    const auto numbers = numbersIn(text, ',');
    if (numbers.size() != 1 || numbers[0] < lowest || numbers[0] > highest) {
        refuse(option, text, fmt::format("a number from {} to {}", lowest, highest));
    }
    return numbers[0];
}

int parseWholeNumber(const std::string& option, std::string_view text, double lowest, double highest) {
    const double number = parseNumber(option, text, lowest, highest);
    if (number != std::round(number)) throw core::UsageError(option + " takes a whole number");
    return static_cast<int>(number);
}

glm::dvec3 parsePoint(const std::string& option, std::string_view text) {
    const auto numbers = numbersIn(text, ',');
    if (numbers.size() != 3) refuse(option, text, "three numbers, as X,Y,Z");
    return {numbers[0], numbers[1], numbers[2]};
}

glm::ivec2 parseSize(const std::string& option, std::string_view text) {
    const auto numbers = numbersIn(text, text.find('X') == std::string::npos ? 'x' : 'X');
    const auto fits = [](double side) { return side >= 1 && side <= core::kLargestImage && side == std::round(side); };
    if (numbers.size() != 2 || !std::ranges::all_of(numbers, fits)) {
        refuse(option, text, fmt::format("WxH, from 1 to the limit of {} pixels a side", core::kLargestImage));
    }
    return {numbers[0], numbers[1]};
}

std::pair<int64_t, int64_t> parseRange(const std::string& option, std::string_view text) {
    const auto numbers = numbersIn(text, ':');
    const auto fits = [](double number) { return number >= 0 && number <= 1e9 && number == std::round(number); };
    if (numbers.size() != 2 || !std::ranges::all_of(numbers, fits) || numbers[0] >= numbers[1]) {
        refuse(option, text, "A:B, for the frames from A to B-1");
    }
    return {numbers[0], numbers[1]};
}

studio::Assignment parseAssignment(const std::string& option, std::string_view text) {
    const size_t equals = text.rfind('=');
    const size_t dot = text.rfind('.', equals);
    if (equals == std::string::npos || dot == std::string::npos) refuse(option, text, "NAME.PARAM=VALUE");
    const std::string_view value = text.substr(equals + 1);
    const auto numbers = numbersIn(value == "true" ? "1" : value == "false" ? "0" : value, ',');
    if (numbers.empty()) refuse(option, value, "a value that is true, false, or numbers between commas");
    return {std::string(text.substr(0, dot)), std::string(text.substr(dot + 1, equals - dot - 1)), numbers};
}

std::pair<std::string, std::string> parseNamed(const std::string& option, const std::string& text, const char* format) {
    const size_t equals = text.find('=');
    if (equals == std::string::npos) refuse(option, text, format);
    return {text.substr(0, equals), text.substr(equals + 1)};
}

std::pair<std::string, show::Slice> parseSlice(const std::string& option, const std::string& text) {
    const char* format = "NAME=AXIS,OFFSET, with an axis of x, y or z, and an offset from -1 to 1";
    const auto [name, plane] = parseNamed(option, text, format);
    if (plane.size() < 3 || plane[0] < 'x' || plane[0] > 'z' || plane[1] != ',') refuse(option, text, format);
    return {name, {plane[0] - 'x', static_cast<float>(parseNumber(option, plane.substr(2), -1, 1))}};
}

size_t parseChoice(const std::string& option, const std::string& text, const std::vector<std::string>& choices) {
    const auto found = std::ranges::find(choices, text);
    if (found == choices.end()) refuse(option, text, fmt::format("one of {}", fmt::join(choices, ", ")));
    return found - choices.begin();
}

}  // namespace app
