#include "player/walk/magnification.hpp"

namespace player {
namespace {

struct Comparison {
    double metres;
    const char* thing;
};

constexpr auto kComparisons = std::to_array<Comparison>({{1, "a stride"},
                                                         {0.3, "the length of a foot"},
                                                         {0.09, "the width of a hand"},
                                                         {0.02, "the width of a finger"},
                                                         {6e-3, "a grain of rice"},
                                                         {1.5e-3, "the head of a pin"},
                                                         {3e-4, "a grain of salt"},
                                                         {7e-5, "the width of a hair"},
                                                         {2.5e-5, "a grain of pollen"},
                                                         {7e-6, "a red blood cell"},
                                                         {2e-6, "a bacterium"},
                                                         {6e-7, "a wavelength of light"},
                                                         {1e-7, "a virus"},
                                                         {2e-9, "the width of a strand of DNA"}});

/// More digits would only flicker.
double toTwoDigits(double number) {
    const double unit = std::pow(10, std::floor(std::log10(number)) - 1);
    return std::round(number / unit) * unit;
}

}  // namespace

std::string describeMagnification(float times) {
    std::string digits = fmt::format("{:.0f}", toTwoDigits(times));
    for (auto at = std::ssize(digits) - 3; at > 0; at -= 3) digits.insert(digits.begin() + at, ',');
    return digits + " times";
}

std::string describeClearance(float metres) {
    constexpr std::array kUnits{"m", "mm", "µm", "nm"};
    double amount = toTwoDigits(metres);
    size_t unit = 0;
    for (; amount < 0.995 && unit + 1 < kUnits.size(); ++unit) amount *= 1000;
    const Comparison nearest = std::ranges::min(
        kComparisons, {}, [&](const Comparison& each) { return std::abs(std::log(each.metres / metres)); });
    return fmt::format("{:.3g} {} from the surface: {}", amount, kUnits.at(unit), nearest.thing);
}

}  // namespace player
