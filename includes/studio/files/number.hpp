// Decimal numbers in text, whatever the locale. Apple's library has no std::from_chars for doubles.
#pragma once

#include "core/prelude.hpp"

namespace studio {

struct Decimal {
    double value = 0;
    size_t length = 0;  ///< how many letters it took
};

/// The number at the start of `text`, unless there is none or a double cannot hold it.
std::optional<Decimal> readDecimal(const std::string& text);

}  // namespace studio
