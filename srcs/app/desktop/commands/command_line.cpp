#include "app/desktop/commands/command_line.hpp"

#include <CLI/CLI.hpp>

namespace app {

void Command::beforeRunning(const std::function<void()>& step) {
    steps_.emplace_back([step] {
        step();
        return 0;
    });
}

int Command::run() const {
    std::for_each(steps_.begin() + 1, steps_.end(), [](const auto& step) { step(); });
    return steps_.front()();
}

bool Command::given(Text option) const { return parser_.count(option) > 0; }

void Command::warnOfUnused(const std::vector<std::string>& options, Text reason) const {
    for (Text option : options) {
        if (given(option)) core::warn({}, fmt::format("{} has no effect here, since {}", option, reason));
    }
}

void Command::flag(Text name, Text help, bool& into) { parser_.add_flag(name, into, help); }

void Command::value(Text name, Text format, Text help, const Read& read) {
    const auto readAll = [option = name.substr(name.find("--")), read](const CLI::results_t& values) {
        for (Text each : values) read(option, each);
        return true;
    };
    parser_.add_option(name, readAll, help)->type_name(format)->take_all();
}

void Command::argument(Text name, Text help, bool several, const Read& read) {
    const auto readAll = [name, read](const std::vector<std::string>& values) {
        for (Text each : values) read(name, each);
    };
    CLI::Option* option = parser_.add_option_function<std::vector<std::string>>(name, readAll, help)->type_name("");
    if (!several) option->expected(1)->allow_extra_args(false)->required();
}

void Command::required() { parser_.get_options().back()->required(); }

void Command::needs(Text other) { parser_.get_options().back()->needs(other); }

void Command::excludes(Text other) { parser_.get_options().back()->excludes(other); }

int runCommandLine(std::vector<std::string> words, const std::vector<CommandEntry>& entries) {
    CLI::App root(entries[0].help, "shaderpixel");
    root.require_subcommand(0, 1);
    root.get_formatter()->column_width(34);
    root.set_version_flag("--version", kVersion);
    std::map<std::string, Command> commands;
    for (const auto& [name, help, declare] : entries) {
        CLI::App& parser = name.empty() ? root : *root.add_subcommand(name, help);
        if (help.empty()) parser.group("");
        declare(commands.try_emplace(name, parser, words).first->second);
    }
    try {
        root.parse(std::vector<std::string>(words.rbegin(), words.rend() - 1));
    } catch (const CLI::Success& answered) {
        return root.exit(answered);
    } catch (const CLI::ParseError& fault) {
        throw core::UsageError(std::string(fault.what()) + "; see --help");
    }
    const std::string chosen = root.get_subcommands().empty() ? "" : root.get_subcommands()[0]->get_name();
    if (chosen.empty() || words[1] == chosen) return commands.at(chosen).run();

    // Options before a command's name are that command's too.
    const auto name = std::find(words.begin() + 1, words.end(), chosen);
    std::rotate(words.begin() + 1, name, name + 1);
    return runCommandLine(words, entries);
}

}  // namespace app
