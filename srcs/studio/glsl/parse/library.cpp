#include "studio/glsl/parse/library.hpp"

#include "studio/files/files.hpp"
#include "studio/glsl/parse/declarations.hpp"

namespace glsl {
namespace {

/// Functions of one name live together if their parameters differ.
bool clash(const Declaration& first, const Declaration& second) {
    const auto isFunction = [](const Declaration& each) {
        return each.kind == Declaration::Kind::Function || each.kind == Declaration::Kind::Prototype;
    };
    if (!isFunction(first) || !isFunction(second)) return true;
    return first.kind == second.kind &&
           std::ranges::equal(*first.members, *second.members, {}, &Declaration::type, &Declaration::type);
}

}  // namespace

bool isInLibrary(const std::filesystem::path& file) {
    return studio::canonicalPath(file).parent_path() == studio::dataFolder() / "shaders/lib";
}

void shieldFromMacros(Tokens& libraryFile) {
    Names settings;
    for (size_t i = 1; i < libraryFile.size(); ++i) {
        if (libraryFile[i - 1] == "ifndef") settings.insert(libraryFile[i].text);
    }
    for (Token& token : libraryFile) {
        token.finished = !settings.contains(token.text);
        token.ofLibrary = true;
    }
}

void giveWayToAuthor(Tokens& unit) {
    if (std::ranges::none_of(unit, &Token::ofLibrary)) return;
    const Declarations declarations = declarationsIn(unit);
    std::multimap<std::string, const Declaration*> offered;
    for (const Declaration& each : declarations) {
        if (each.name->ofLibrary) offered.emplace(each.name->text, &each);
    }
    Names taken;
    for (const Declaration& each : declarations) {
        for (auto [other, end] = offered.equal_range(each.name->text); other != end && !each.name->ofLibrary; ++other) {
            if (clash(*other->second, each)) taken.insert(each.name->text);
        }
    }
    for (Token& token : unit) {
        if (token.ofLibrary && taken.contains(token.text)) token.text += "OfLibrary";
    }
}

}  // namespace glsl
