#include "core/error.hpp"

namespace core {

size_t editDistance(std::string_view from, std::string_view to) {
    std::vector<size_t> row(to.size() + 1);
    std::iota(row.begin(), row.end(), 0);
    for (const char letter : from) {
        size_t diagonal = row[0]++;
        for (size_t i = 1; i < row.size(); ++i) {
            const size_t replaced = diagonal + (letter == to[i - 1] ? 0 : 1);
            diagonal = row[i];
            row[i] = std::min({replaced, row[i] + 1, row[i - 1] + 1});
        }
    }
    return row.back();
}

std::string describe(const Location& where, std::string_view severity, std::string_view message) {
    const std::string file = where.file.empty() ? "shaderpixel" : where.file.string();
    const std::string line = where.line > 0 ? fmt::format(":{}", where.line) : "";
    const std::string part = where.part.empty() ? "" : fmt::format("in {}: ", where.part);
    return fmt::format("{}{}: {}: {}{}", file, line, severity, part, message);
}

std::string messageOf(const std::exception& fault) {
    if (dynamic_cast<const Error*>(&fault) != nullptr) return fault.what();
    if (const auto* system = dynamic_cast<const std::filesystem::filesystem_error*>(&fault))
        return describe({system->path1()}, "error", system->code().message());
    return describe({}, "error",
                    dynamic_cast<const std::bad_alloc*>(&fault) != nullptr ? "out of memory" : fault.what());
}

std::string asWarning(const Error& fault) {
    constexpr std::string_view kSeverity = ": error: ";
    std::string words = fault.what();
    const size_t at = words.find(kSeverity);
    return at == std::string::npos ? words : words.replace(at, kSeverity.size(), ": warning: ");
}

void report(std::string_view message) {
    std::fprintf(stderr, "%.*s\n", static_cast<int>(message.size()), message.data());
}

void warn(const Location& where, std::string_view message) { report(describe(where, "warning", message)); }

std::string unknown(std::string_view what, std::string_view word, const std::vector<std::string>& known) {
    if (known.empty()) return fmt::format("unknown {} \"{}\"; there are none", what, word);
    const auto nearest = std::ranges::min_element(known, {}, [&](const auto& k) { return editDistance(word, k); });
    return fmt::format(R"(unknown {} "{}"; did you mean "{}"?)", what, word, *nearest);
}

}  // namespace core
