// Declaring and parsing the command line. It hides CLI11, which is slow to compile.
#pragma once

#include "app/desktop/commands/option_values.hpp"

namespace CLI {
class App;
}

namespace app {

constexpr const char* kVersion = "shaderpixel 0.1.0";

using Text = const std::string&;

/// One command's options.
class Command {
public:
    /// Gets the option's name, and one value that was given for it.
    using Read = std::function<void(Text option, Text value)>;

    Command(CLI::App& parser, const std::vector<std::string>& words) : parser_(parser), words_(words) {}

    /// Makes the command's options, to be declared. Once they are parsed, `run` gets them and returns the exit status.
    template <typename Options, typename Run>
    Options& runs(Run run) {
        const auto options = std::make_shared<Options>();
        steps_.emplace_back([options, run] { return run(*options); });
        return *options;
    }
    /// Adds a step between parsing and running, for an option whose meaning depends on another.
    void beforeRunning(const std::function<void()>& step);
    int run() const;

    /// The whole command line, with the program first.
    const std::vector<std::string>& words() const { return words_; }
    bool given(Text option) const;
    /// Warns of each of those options that was given, and has no effect for that reason.
    void warnOfUnused(const std::vector<std::string>& options, Text reason) const;

    void flag(Text name, Text help, bool& into);
    void value(Text name, Text format, Text help, const Read& read);
    /// Declares a positional argument: exactly one, or with `several` any number.
    void argument(Text name, Text help, bool several, const Read& read);

    template <typename String>
    void text(Text name, Text format, Text help, String& into) {
        value(name, format, help, [&into](Text, Text given) { into = given; });
    }
    template <typename Number>
    void number(Text name, Text format, Text help, Number& into, double lowest, double highest) {
        value(name, format, help,
              [=, &into](Text option, Text given) { readNumber(option, given, into, lowest, highest); });
    }

    // The next three functions constrain the option that was declared last.
    void required();
    void needs(Text other);
    void excludes(Text other);

private:
    template <typename Number>
    static void readNumber(Text option, Text given, Number& into, double lowest, double highest) {
        if constexpr (std::is_arithmetic_v<Number>) {
            into = static_cast<Number>(std::is_integral_v<Number> ? parseWholeNumber(option, given, lowest, highest)
                                                                  : parseNumber(option, given, lowest, highest));
        } else {
            readNumber(option, given, into.emplace(), lowest, highest);
        }
    }

    CLI::App& parser_;
    const std::vector<std::string>& words_;
    std::vector<std::function<int()>> steps_;  // the command's own first, though it runs last
};

struct CommandEntry {
    std::string name;  ///< none for the program without a subcommand, which comes first
    std::string help;  ///< none for a hidden command
    std::function<void(Command&)> declare;
};

/// Parses the words, and runs the command that they name. Returns its exit status.
int runCommandLine(std::vector<std::string> words, const std::vector<CommandEntry>& entries);

}  // namespace app
