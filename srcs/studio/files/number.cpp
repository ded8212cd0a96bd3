#include "studio/files/number.hpp"

#include <glib.h>

#include <cerrno>

namespace studio {

std::optional<Decimal> readDecimal(const std::string& text) {
    char* end = nullptr;
    const double value = g_ascii_strtod(text.c_str(), &end);
    if (end == text.c_str() || errno == ERANGE) return std::nullopt;
    return Decimal{value, static_cast<size_t>(end - text.c_str())};
}

}  // namespace studio
