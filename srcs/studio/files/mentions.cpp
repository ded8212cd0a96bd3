#include "studio/files/mentions.hpp"

#include <nlohmann/json.hpp>

#include "core/error.hpp"
#include "studio/files/files.hpp"

namespace studio {
namespace {

namespace fs = std::filesystem;

constexpr size_t kNowhere = std::string_view::npos;
constexpr std::string_view kBlanks = " \t\r";

/// The name runs from `begin` to the end of `line`, which starts at `offset` in the text.
void addMention(std::string_view line, size_t begin, size_t offset, std::vector<Mention>& found) {
    constexpr size_t kLongest = 4096;
    begin = line.find_first_not_of(kBlanks, begin);
    const size_t end = line.find_last_not_of(" \t\r\\") + 1;  // within JSON, a shader's quotes are escaped
    if (begin >= end || end - begin > kLongest || line.find('.', begin) == kNowhere) return;
    const size_t scheme = line.find("://", begin);
    const bool isWeb = scheme != kNowhere && line.substr(begin, scheme - begin) != "file";
    if (scheme != kNowhere) begin = std::min(scheme + 3, end);
    std::string name(line.substr(begin, end - begin));
    if (name.find('\\') != kNowhere) {
        const auto unescaped = nlohmann::json::parse('"' + name + '"', nullptr, false);
        if (unescaped.is_string()) name = unescaped;
    }
    found.push_back({offset + begin, end - begin, name, isWeb});
}

std::string textOrNothingIn(const fs::path& file) try {
    return readPrefix(file, std::min<size_t>(checkedSize(file, 16), 256)).find('\0') == kNowhere ? readBytes(file, 16)
                                                                                                 : "";
} catch (const core::Error&) {
    return "";
}

}  // namespace

std::vector<Mention> mentionsIn(std::string_view text) {
    std::vector<Mention> found;
    for (size_t start = 0; start < text.size();) {
        const std::string_view line = text.substr(start, text.find('\n', start) - start);
        const auto note = [&](size_t begin, size_t end) { addMention(line.substr(0, end), begin, start, found); };
        for (const char* marks : {"\"", "'", "<>"}) {
            for (size_t open = line.find_first_of(marks), close = 0; open != kNowhere; open = close) {
                close = line.find_first_of(marks, open + 1);
                if (close != kNowhere) note(open + 1, close);
            }
        }
        if (const size_t comment = line.find("//"); comment != kNowhere && !line.substr(0, comment).ends_with(':'))
            note(comment + 2, kNowhere);
        const size_t word = std::min(line.find_first_not_of(kBlanks), line.size());
        if (line.substr(word).starts_with("mtllib") || line.substr(word).starts_with("map_"))
            note(line.find_first_of(kBlanks, word), kNowhere);
        start += line.size() + 1;
    }
    return found;
}

std::set<fs::path> filesMentionedBy(const fs::path& file) {
    constexpr size_t kMostFiles = 1000;
    std::set<fs::path> found;
    for (std::vector waiting{file}; !waiting.empty() && found.size() < kMostFiles;) {
        const fs::path next = waiting.back();
        waiting.pop_back();
        for (const Mention& mention : mentionsIn(textOrNothingIn(next))) {
            for (const fs::path& name : {mention.name, mention.name.relative_path(), mention.name.filename()}) {
                const fs::path named = pathOnDisk(next.parent_path() / name);
                if (isFile(named) && found.insert(canonicalPath(named)).second) waiting.push_back(named);
            }
        }
    }
    return found;
}

}  // namespace studio
