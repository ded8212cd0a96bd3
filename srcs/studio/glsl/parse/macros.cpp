#include "studio/glsl/parse/macros.hpp"

namespace glsl {
namespace {

void paste(Token& left, const Token& right) {
    const Tokens pasted = tokenize({{}, left.text + right.text + (left == "/" && right == "*" ? "*/" : "")});
    if (pasted.size() != 1) left.fail(fmt::format("## cannot join {} and {} into one word", left.text, right.text));
    left.kind = pasted[0].kind;
    left.text = pasted[0].text;
}

}  // namespace

/// The tokens still to be read. A macro counts as expanding until the reading moves past its last token.
class Macros::Input {
public:
    explicit Input(TokenSpan text) : ahead_(text.rbegin(), text.rend()) {}
    Input(const Input&) = delete;
    Input& operator=(const Input&) = delete;
    ~Input() { closeFrom(0); }

    bool empty() const { return ahead_.empty(); }
    bool nextIs(std::string_view text) const { return !empty() && ahead_.back() == text; }

    Token take() {
        closeFrom(ahead_.size());
        Token token = std::move(ahead_.back());
        ahead_.pop_back();
        return token;
    }

    void push(Macro& macro, const Tokens& expansion) {
        macro.expanding = true;
        open_.emplace_back(&macro, ahead_.size());
        ahead_.insert(ahead_.end(), expansion.rbegin(), expansion.rend());
    }

    std::vector<Tokens> takeArguments(const Token& use, size_t expected) {
        take();
        std::vector<Tokens> arguments(1);
        for (int depth = 0; depth > 0 || !nextIs(")");) {
            if (empty()) use.fail(fmt::format("the arguments of macro {} never end", use.text));
            Token token = take();
            depth += token == "(" ? 1 : token == ")" ? -1 : 0;
            if (depth == 0 && token == ",") {
                arguments.emplace_back();
            } else {
                arguments.back().push_back(std::move(token));
            }
        }
        take();
        if (expected == 0 && arguments.size() == 1 && arguments[0].empty()) arguments.clear();
        if (arguments.size() != expected) {
            use.fail(fmt::format("macro {} takes {} arguments, not {}", use.text, expected, arguments.size()));
        }
        return arguments;
    }

private:
    void closeFrom(size_t remaining) {
        for (; !open_.empty() && open_.back().second >= remaining; open_.pop_back()) {
            open_.back().first->expanding = false;
        }
    }

    Tokens ahead_;  // in reverse
    std::vector<std::pair<Macro*, size_t>> open_;
};

void Macros::define(TokenSpan definition) {
    const Token& name = definition[0];
    if (!name.isName()) name.fail("a macro needs a name");
    Macro macro;
    auto next = definition.begin() + 1;
    if (next != definition.end() && *next == "(" && !next->afterSpace) {
        macro.takesArguments = true;
        for (++next; next != definition.end() && *next != ")"; ++next) {
            if (*next != ",") macro.parameters.push_back(next->text);
        }
        if (next++ == definition.end()) name.fail("this macro's parameters need a closing bracket");
    }
    macro.body.assign(next, definition.end());
    macros_[name.text] = std::move(macro);
}

void Macros::spend(TokenSpan text) {
    for (const Token& token : text) {
        spent_ += token.text.size() + 1;
        if (spent_ > 16U << 20U) token.fail("larger than the limit of 16 MiB after includes and macros");
    }
}

Tokens Macros::expand(TokenSpan text, int depth) {
    Tokens result;
    for (Input input(text); !input.empty();) {
        Token token = input.take();
        if (token == "__LINE__")
            token = {Token::Kind::Number, std::to_string(token.place.line + token.place.file->linesBefore),
                     token.place};
        const auto found = token.isName() && !token.finished ? macros_.find(token.text) : macros_.end();
        token.finished = token.finished || (found != macros_.end() && found->second.expanding);
        if (found == macros_.end() || token.finished || (found->second.takesArguments && !input.nextIs("("))) {
            result.push_back(std::move(token));
            continue;
        }
        if (depth > kDeepestBrackets) token.fail(kTooDeep);
        Macro& macro = found->second;
        std::vector<Tokens> arguments;
        if (macro.takesArguments) arguments = input.takeArguments(token, macro.parameters.size());
        input.push(macro, substitute(macro, token, arguments, depth));
    }
    return result;
}

Tokens Macros::substitute(const Macro& macro, const Token& use, const std::vector<Tokens>& arguments, int depth) {
    Tokens result;
    bool leftIsEmpty = true;
    for (size_t i = 0; i < macro.body.size(); ++i) {
        if (macro.body[i] == "##") continue;
        const bool pasteLeft = i > 0 && macro.body[i - 1] == "##";
        const bool pasteRight = i + 1 < macro.body.size() && macro.body[i + 1] == "##";

        Tokens piece{macro.body[i]};
        piece[0].place = use.place;
        const size_t parameter = std::ranges::find(macro.parameters, piece[0].text) - macro.parameters.begin();
        if (parameter < arguments.size()) {
            spend(arguments[parameter]);
            piece = pasteLeft || pasteRight ? arguments[parameter] : expand(arguments[parameter], depth + 1);
        }
        spend(piece);

        const bool joins = pasteLeft && !leftIsEmpty && !piece.empty();
        if (joins) paste(result.back(), piece[0]);
        result.insert(result.end(), piece.begin() + (joins ? 1 : 0), piece.end());
        leftIsEmpty = piece.empty() && (leftIsEmpty || !pasteLeft);
    }
    return result;
}

}  // namespace glsl
