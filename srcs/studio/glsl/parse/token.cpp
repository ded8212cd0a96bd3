#include "studio/glsl/parse/token.hpp"

#include <charconv>

#include "studio/files/number.hpp"
#include "studio/glsl/assembly.hpp"

namespace glsl {
namespace {

bool isDigit(char c) { return c >= '0' && c <= '9'; }
bool isWordLetter(char c) { return isDigit(c) || c == '_' || (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z'); }

std::string withPlainLineEnds(std::string_view text) {
    std::string plain;
    for (size_t i = 0; i < text.size(); ++i) {
        if (text.substr(i, 2) != "\r\n") plain += text[i] == '\r' ? '\n' : text[i];
    }
    return plain;
}

constexpr std::string_view kNoBreakSpace = "\u00A0";  // code copied from a web page is often indented with it

std::string withPlainSpaces(std::string text) {
    for (size_t at = text.find(kNoBreakSpace); at != std::string::npos; at = text.find(kNoBreakSpace, at))
        text.replace(at, kNoBreakSpace.size(), " ");
    return text;
}

/// Text with its continued lines joined, and the offset in it at which each line of the file starts.
struct Joined {
    std::string text;
    std::vector<size_t> lineStarts{0};

    explicit Joined(std::string_view original) {
        for (size_t i = 0; i < original.size(); ++i) {
            if (original.substr(i, 2) == "\\\n") {
                ++i;
            } else {
                text += original[i];
            }
            if (original[i] == '\n') lineStarts.push_back(text.size());
        }
    }

    int lineAt(size_t offset) const {
        return static_cast<int>(std::ranges::upper_bound(lineStarts, offset) - lineStarts.begin());
    }
};

size_t numberLength(std::string_view text) {
    const bool hexadecimal = text.starts_with("0x") || text.starts_with("0X");
    size_t length = 1;
    for (; length < text.size(); ++length) {
        const char c = text[length];
        const bool exponentSign = !hexadecimal && (c == '+' || c == '-') && (text[length - 1] | 0x20) == 'e';
        if (!isWordLetter(c) && c != '.' && !exponentSign) break;
    }
    return length;
}

/// Ends at the closing quote, or else with the line.
size_t stringLength(std::string_view text) {
    size_t length = 1;
    while (length < text.size() && text[length] != '\n') {
        if (text[length] == '"') return length + 1;
        length += text[length] == '\\' ? 2 : 1;
    }
    return std::min(length, text.size());
}

Token firstToken(std::string_view text) {
    constexpr std::array<std::string_view, 22> kOperators{
        "<<=", ">>=", "++", "--", "<<", ">>", "<=", ">=", "==", "!=", "&&",
        "||",  "^^",  "+=", "-=", "*=", "/=", "%=", "&=", "|=", "^=", "##"};
    const auto take = [&](Token::Kind kind, size_t length) { return Token{kind, std::string(text.substr(0, length))}; };
    if (isDigit(text[0]) || (text[0] == '.' && text.size() > 1 && isDigit(text[1]))) {
        return take(Token::Kind::Number, numberLength(text));
    }
    if (isWordLetter(text[0])) {
        return take(Token::Kind::Name, std::ranges::find_if_not(text, isWordLetter) - text.begin());
    }
    if (text[0] == '"') return take(Token::Kind::String, stringLength(text));
    const auto* found =
        std::ranges::find_if(kOperators, [&](auto symbol) { return symbol[0] == text[0] && text.starts_with(symbol); });
    return take(Token::Kind::Symbol, found == kOperators.end() ? 1 : found->size());
}

}  // namespace

Tokens tokenize(show::SourceFile source) {
    source.text = withPlainLineEnds(source.text);
    const Joined joined(source.text);
    const auto file = std::make_shared<show::SourceFile>(std::move(source));

    Tokens tokens;
    bool startsLine = true;
    size_t lastEnd = 0;
    for (size_t at = 0; at < joined.text.size();) {
        const std::string_view rest = std::string_view(joined.text).substr(at);
        if (rest.starts_with("//")) {
            const std::string_view comment = rest.substr(0, rest.find('\n'));
            file->comments[joined.lineAt(at)] = withPlainSpaces(std::string(comment.substr(2)));
            at += comment.size();
        } else if (rest.starts_with("/*")) {
            const size_t end = rest.find("*/", 2);
            if (end == std::string::npos) throw Place{file, joined.lineAt(at)}.error("this comment never ends");
            at += end + 2;
        } else if (rest.starts_with(kNoBreakSpace)) {
            at += kNoBreakSpace.size();
        } else if (std::string_view(" \t\v\f\n").find(rest[0]) != std::string::npos) {
            startsLine = startsLine || rest[0] == '\n';
            ++at;
        } else {
            Token& token = tokens.emplace_back(firstToken(rest));
            token.place = {file, joined.lineAt(at)};
            token.startsLine = startsLine;
            token.afterSpace = at != lastEnd;
            startsLine = false;
            lastEnd = at += token.text.size();
        }
    }
    return tokens;
}

std::optional<double> numberIn(const Token& token) {
    if (token.kind != Token::Kind::Number) return std::nullopt;
    const char* begin = token.text.data();
    const char* end = begin + token.text.size();
    const bool hexadecimal = token.text.starts_with("0x") || token.text.starts_with("0X");
    if (hexadecimal || token.text.find_first_of(".eE") == std::string::npos) {
        const int radix = hexadecimal ? 16 : token.text[0] == '0' ? 8 : 10;
        uint32_t whole = 0;
        if (std::from_chars(begin + (hexadecimal ? 2 : 0), end, whole, radix).ec != std::errc()) return std::nullopt;
        return whole;
    }
    const auto decimal = studio::readDecimal(std::string(token.text));
    return decimal ? std::optional(decimal->value) : std::nullopt;
}

}  // namespace glsl
