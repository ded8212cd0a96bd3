// Includes, conditions and macros, resolved here and not by the driver: what a file defines decides its kind,
// and an error must name the author's own file and line.
#pragma once

#include "studio/glsl/parse/token.hpp"

namespace glsl {

/// A file with all that it includes, free of directives.
struct Unit {
    Tokens tokens;
    std::vector<Tokens> pragmas;            ///< each starts with the pragma's name
    Tokens macros;                          ///< their names, where they are defined
    std::set<std::filesystem::path> files;  ///< canonical, the unit's own among them
    std::vector<show::SourceFile> parts;    ///< the included files that are not the built-in library's
    int version = 0;                        ///< of its #version line, if it has one
};

/// Rewrites the tokens of one file before its directives are obeyed.
using Translate = Tokens (*)(const show::SourceFile& file, Tokens tokens, bool included);

/// A file is included once, from beside the including file or else from the built-in shaders/.
Unit preprocess(const show::SourceFile& source, const std::vector<std::string>& defined = {});
/// Preprocesses several sources as if they were concatenated.
Unit preprocess(std::span<const show::SourceFile> sources, const std::vector<std::string>& defined,
                Translate translate = nullptr);

/// A continued line counts as one.
std::vector<TokenSpan> linesOf(TokenSpan tokens);

show::SourceFile readShader(const std::filesystem::path& file);

/// The text between a string token's quotes.
std::string unquote(const Token& token);

}  // namespace glsl
