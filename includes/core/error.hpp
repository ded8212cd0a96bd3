// Errors and warnings, worded for the user: where, what, and what to do.
#pragma once

#include "core/prelude.hpp"

namespace core {

struct Location {
    std::filesystem::path file;
    int line = 0;        ///< 0 for the file as a whole
    std::string part{};  ///< the tab of a Shadertoy export that `line` counts in

    bool operator==(const Location&) const = default;
};

/// "FILE:LINE: SEVERITY: MESSAGE", with the program's name where there is no file.
std::string describe(const Location& where, std::string_view severity, std::string_view message);

/// Bad input or a failed job: exit status 1.
class Error : public std::runtime_error {
public:
    explicit Error(std::string_view message) : Error({}, message) {}
    Error(const Location& where, std::string_view message)
        : runtime_error(describe(where, "error", message)), file(where.file) {}

    /// Wraps a message that `describe` has already formatted.
    static Error worded(const std::string& message) { return Error(std::runtime_error(message)); }

    std::filesystem::path file;  ///< the file at fault, if it is known

private:
    explicit Error(const std::runtime_error& worded) : runtime_error(worded) {}
};

/// A command line that makes no sense: exit status 2.
class UsageError : public Error {
public:
    using Error::Error;
};

/// Any exception's message, worded as an Error's is.
std::string messageOf(const std::exception& fault);

/// The error's message as a warning, for a fault that the work can do without.
std::string asWarning(const Error& fault);

/// Prints a line on stderr. It never throws, since stderr may be a file on a full disk.
void report(std::string_view message);
void warn(const Location& where, std::string_view message);

/// The Levenshtein distance: how many letters must be added, removed or replaced.
size_t editDistance(std::string_view from, std::string_view to);

/// `unknown key "sorce"; did you mean "source"?`
std::string unknown(std::string_view what, std::string_view word, const std::vector<std::string>& known);

}  // namespace core
