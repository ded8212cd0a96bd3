// The table of macros, and their expansion by the C preprocessor's rules.
#pragma once

#include <unordered_map>

#include "studio/glsl/parse/token.hpp"

namespace glsl {

class Macros {
public:
    /// `definition` is what follows `#define`.
    void define(TokenSpan definition);
    void undefine(const std::string& name) { macros_.erase(name); }
    bool has(const std::string& name) const { return macros_.contains(name); }

    /// Expanded tokens get the file and line of the macro's use, so errors point there.
    Tokens expand(TokenSpan text) { return expand(text, 0); }

    /// Counts text against the limit on a shader's size after includes and macros.
    void spend(TokenSpan text);

private:
    struct Macro {
        bool takesArguments = false;
        std::vector<std::string> parameters;
        Tokens body;
        bool expanding = false;
    };
    class Input;

    Tokens expand(TokenSpan text, int depth);
    Tokens substitute(const Macro& macro, const Token& use, const std::vector<Tokens>& arguments, int depth);

    std::unordered_map<std::string, Macro> macros_;
    size_t spent_ = 0;
};

}  // namespace glsl
