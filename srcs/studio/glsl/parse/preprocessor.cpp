#include "studio/glsl/parse/preprocessor.hpp"

#include <iomanip>
#include <sstream>

#include "studio/files/files.hpp"
#include "studio/glsl/parse/condition.hpp"
#include "studio/glsl/parse/library.hpp"
#include "studio/glsl/parse/token_check.hpp"

namespace glsl {
namespace {

namespace fs = std::filesystem;

constexpr size_t kDeepestIncludes = 32;

/// The #if directives open in one file.
class Conditions {
public:
    bool active() const { return open_.empty() || open_.back().active; }

    /// Returns false if the directive is not a conditional one.
    bool handle(const Token& name, TokenSpan rest, Macros& macros) {
        const bool opens = name == "if" || name == "ifdef" || name == "ifndef";
        if (!opens && name != "elif" && name != "else" && name != "endif") return false;
        if (opens) open_.push_back({name, false, !active()});
        if (open_.empty()) name.fail(fmt::format("#{} without #if", name.text));
        if (name == "endif") {
            open_.pop_back();
            return true;
        }
        Branch& branch = open_.back();
        branch.active = !branch.settled && holds(name, rest, macros);
        branch.settled = branch.settled || branch.active;
        return true;
    }

    void expectClosed() const {
        if (!open_.empty()) open_.back().opening.fail("this condition has no #endif");
    }

private:
    struct Branch {
        Token opening;
        bool active;
        bool settled;
    };

    static bool holds(const Token& name, TokenSpan rest, Macros& macros) {
        if (name == "else") return true;
        if (name == "if" || name == "elif") return conditionHolds(name, rest, macros);
        if (rest.empty()) name.fail(fmt::format("#{} needs a macro's name", name.text));
        return macros.has(rest[0].text) == (name == "ifdef");
    }

    std::vector<Branch> open_;
};

class Preprocessor {
public:
    Preprocessor(const std::vector<std::string>& defined, Translate translate) : translate_(translate) {
        macros_.define(tokenize({{}, "__VERSION__ 330"}));
        for (const std::string& definition : defined) macros_.define(tokenize({{}, definition}));
    }

    Unit run(std::span<const show::SourceFile> sources) && {
        for (const show::SourceFile& source : sources) read(source);
        flush();
        checkTokens(unit_.tokens);
        giveWayToAuthor(unit_.tokens);
        return std::move(unit_);
    }

private:
    void read(const show::SourceFile& source) {
        chain_.push_back(studio::canonicalPath(source.path));
        unit_.files.insert(chain_.back());
        Tokens tokens = tokenize(source);
        if (translate_ != nullptr) tokens = translate_(source, std::move(tokens), chain_.size() > 1);
        if (chain_.size() > 1 && isInLibrary(chain_.back())) shieldFromMacros(tokens);
        macros_.spend(tokens);
        Conditions conditions;
        for (const TokenSpan line : linesOf(tokens)) {
            if (line[0] != "#") {
                if (conditions.active()) waiting_.insert(waiting_.end(), line.begin(), line.end());
            } else if (line.size() > 1 && !conditions.handle(line[1], line.subspan(2), macros_)) {
                if (conditions.active()) obey(line[1], line.subspan(2));
            }
        }
        conditions.expectClosed();
        chain_.pop_back();
    }

    void obey(const Token& name, TokenSpan rest) {
        if (name == "version" && !rest.empty()) {
            unit_.version = static_cast<int>(std::min(numberIn(rest[0]).value_or(0), 1000.0));
        }
        if (name == "version" || name == "extension" || name == "line") return;
        if (name == "error") {
            std::string message = "#error";
            for (const Token& word : rest) message += (word.afterSpace ? " " : "") + word.text;
            name.fail(message);
        }
        if (name == "pragma") {
            if (!rest.empty()) unit_.pragmas.emplace_back(rest.begin(), rest.end());
            return;
        }
        if (name != "define" && name != "undef" && name != "include") {
            name.fail(core::unknown("directive", name.text, {"define", "undef", "include", "pragma", "if", "endif"}));
        }
        if (rest.empty()) name.fail(fmt::format("#{} needs a name", name.text));
        flush();
        if (name == "define") {
            macros_.define(rest);
            unit_.macros.push_back(rest[0]);
        }
        if (name == "undef") macros_.undefine(rest[0].text);
        if (name == "include") include(quotedName(rest));
    }

    /// A name in angle brackets is looked for as one in quotes is.
    static Token quotedName(TokenSpan words) {
        if (words[0] != "<") return words[0];
        if (words.back() != ">") words[0].fail("this name has no closing >");
        std::string name;
        for (const Token& part : words.subspan(1, words.size() - 2)) name += (part.afterSpace ? " " : "") + part.text;
        return {Token::Kind::String, '"' + name + '"', words[0].place};
    }

    void include(const Token& quoted) {
        const fs::path name = unquote(quoted);
        fs::path file = studio::pathOnDisk(quoted.place.file->path.parent_path() / name);
        std::error_code ignored;  // a name that is too long counts as a missing file
        if (!fs::exists(file, ignored)) file = studio::dataFolder() / "shaders" / name;
        if (!fs::exists(file, ignored)) {
            quoted.fail(fmt::format("cannot find {} beside this file or in the built-in shaders", quoted.text));
        }
        const fs::path identity = studio::canonicalPath(file);
        if (std::ranges::count(chain_, identity) > 0) {
            quoted.fail(fmt::format("circular include: {} is already being read", quoted.text));
        }
        if (chain_.size() > kDeepestIncludes) quoted.fail("includes are nested deeper than the limit of 32");
        if (unit_.files.contains(identity)) return;
        const show::SourceFile source = readShader(file.lexically_normal());
        if (!isInLibrary(identity)) unit_.parts.push_back(source);
        read(source);
    }

    /// Expansion waits until the macros are about to change, since a macro's arguments may span lines and conditions.
    void flush() {
        std::ranges::move(macros_.expand(waiting_), std::back_inserter(unit_.tokens));
        waiting_.clear();
    }

    Translate translate_;
    Unit unit_;
    Macros macros_;
    Tokens waiting_;
    std::vector<fs::path> chain_;
};

}  // namespace

Unit preprocess(const show::SourceFile& source, const std::vector<std::string>& defined) {
    return Preprocessor(defined, nullptr).run({&source, 1});
}

Unit preprocess(std::span<const show::SourceFile> sources, const std::vector<std::string>& defined,
                Translate translate) {
    return Preprocessor(defined, translate).run(sources);
}

std::vector<TokenSpan> linesOf(TokenSpan tokens) {
    std::vector<TokenSpan> lines;
    for (auto start = tokens.begin(); start != tokens.end(); start += std::ssize(lines.back()))
        lines.emplace_back(start, std::find_if(start + 1, tokens.end(), std::mem_fn(&Token::startsLine)));
    return lines;
}

show::SourceFile readShader(const fs::path& file) { return {file, studio::readText(file, 4)}; }

std::string unquote(const Token& token) {
    if (token.kind != Token::Kind::String || token.text.size() < 2 || token.text.back() != '"') {
        token.fail("expected text in double quotes");
    }
    std::string text;
    std::istringstream(token.text) >> std::quoted(text);
    return text;
}

}  // namespace glsl
