#include "studio/glsl/dialects/host_json.hpp"

#include "studio/glsl/parse/token.hpp"

namespace glsl {
namespace {

/// Refuses too deep a nesting, and blanks each comma before a closing bracket, which other hosts allow.
std::string lenient(std::string text, const std::filesystem::path& file) {
    int depth = 0;
    bool quoted = false;
    for (size_t i = 0; i < text.size(); i += text[i] == '\\' ? 2 : 1) {
        if (text[i] == '"') quoted = !quoted;
        if (!quoted) depth += text[i] == '[' || text[i] == '{' ? 1 : text[i] == ']' || text[i] == '}' ? -1 : 0;
        if (depth > kDeepestBrackets) throw core::Error({file}, "brackets are nested deeper than the limit of 1,000");
        const size_t next = !quoted && text[i] == ',' ? text.find_first_not_of(" \t\r\n", i + 1) : text.size();
        if (next < text.size() && (text[next] == ']' || text[next] == '}')) text[i] = ' ';
    }
    return text;
}

}  // namespace

Json parseJson(std::string_view text, const std::filesystem::path& file, int firstLine) {
    try {
        return Json::parse(lenient(std::string(text), file));
    } catch (const Json::parse_error& fault) {
        const std::string_view read = text.substr(0, std::max<size_t>(fault.byte, 1) - 1);
        const std::string words = fault.what();
        throw core::Error({file, firstLine + static_cast<int>(std::ranges::count(read, '\n'))},
                          "not valid JSON" + words.substr(words.find(':'), 120));
    } catch (const Json::exception&) {
        throw core::Error({file}, "not valid JSON: a number is too large");
    }
}

std::string textAt(const Json& object, std::initializer_list<const char*> keys) {
    for (const char* key : keys) {
        if (!object.contains(key) || object[key].is_null()) continue;
        if (object[key].is_number()) return fmt::format("{}", object[key].get<double>());
        return object[key].is_string() ? object[key].get<std::string>() : object[key].dump();
    }
    return "";
}

const Json& partAt(const Json& object, const char* key) {
    static const Json none = Json::array();
    return object.contains(key) && object[key].is_structured() ? object[key] : none;
}

std::string firstSentence(const std::string& description) {
    const std::string line = description.substr(0, description.find_first_of("\r\n["));
    const size_t stop = line.find(". ");
    return line.size() > 160 && stop > 160 ? "" : line.size() > 160 ? line.substr(0, stop + 1) : line;
}

}  // namespace glsl
