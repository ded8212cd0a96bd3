#include "studio/curate/toml_editor.hpp"

#include <toml++/toml.h>

#include "core/error.hpp"

namespace studio {
namespace {

constexpr std::string_view kBlanks = " \t";
constexpr std::string_view kByteOrderMark = "\xEF\xBB\xBF";

toml::table tableOf(const TomlKeys& keys) { return toml::parse(tomlSection("", keys)); }

/// Whether the node is a table that has a header of its own, or dotted keys.
bool isSection(const toml::node& node) {
    if (node.is_array_of_tables()) return isSection(node.as_array()->front());
    return node.is_table() && !node.as_table()->is_inline();
}

}  // namespace

class TomlEditor::Document {
    /// Bytes of the text.
    struct Span {
        size_t begin;
        size_t end;

        auto operator<=>(const Span&) const = default;
    };

public:
    Document(std::string bytes, std::filesystem::path file) : text_(std::move(bytes)), file_(std::move(file)) {
        lines_.push_back(text_.starts_with(kByteOrderMark) ? kByteOrderMark.size() : 0);
        for (size_t at = text_.find('\n'); at != std::string::npos; at = text_.find('\n', at + 1))
            lines_.push_back(at + 1);
        original = toml::parse(std::string_view(text_).substr(lines_[0]));
        expected = original;
    }

    Span spanOf(const toml::source_region& region) const { return {offsetOf(region.begin), offsetOf(region.end)}; }

    /// Texts for one place follow each other.
    void replace(Span span, const std::string& text) {
        for (const char letter : text) splices_[span] += letter == '\n' ? newline() : std::string(1, letter);
        splices_.try_emplace(span);
    }

    void addLines(const toml::table& table, const TomlKeys& keys, const std::string& prefix) {
        toml::source_region last = table.source();
        last.end = last.begin;
        for (const auto& entry : table) {
            if (!isSection(entry.second) && last.end < entry.second.source().end) last = entry.second.source();
        }
        const size_t start = lines_.at(last.begin.line - 1);
        const std::string indent = text_.substr(start, text_.find_first_not_of(kBlanks, start) - start);
        const size_t at = endOfLine(offsetOf(last.end));
        for (const auto& [key, literal] : keys)
            replace({at, at}, fmt::format("\n{}{}{} = {}", indent, prefix, key, literal));
    }

    /// A comment on that line stays.
    void removeLine(const toml::key& key, const toml::node& value) {
        Span span{text_.find_first_not_of(kBlanks, lines_.at(key.source().begin.line - 1)),
                  text_.find_first_not_of(kBlanks, spanOf(value.source()).end)};
        span.end = std::min(span.end, text_.size());
        if (span.end == endOfLine(span.end)) span.begin = endOfLine(lines_.at(key.source().begin.line - 2));
        replace(span, "");
    }

    /// An inline table can hold no comment, so it is joined again from its pairs, each as it was written.
    std::string inlineWith(const toml::table& table, const TomlKeys& keys) const {
        const Span whole = spanOf(table.source());
        std::map<size_t, std::string> names{{whole.end - 1, ""}};  // by where their pairs begin
        for (const auto& entry : table) names[spanOf(entry.first.source()).begin] = entry.first.str();
        std::vector<std::string> pairs;
        for (auto name = names.begin(); std::next(name) != names.end(); ++name) {
            const size_t end = text_.find_last_not_of(", \t", std::next(name)->first - 1) + 1;
            const auto changed = std::ranges::find(keys, name->second, &TomlKeys::value_type::first);
            if (changed == keys.end()) {
                pairs.push_back(text_.substr(name->first, end - name->first));
            } else if (!changed->second.empty()) {
                pairs.push_back(changed->first + " = " + changed->second);
            }
        }
        for (const auto& [key, literal] : keys) {
            if (!table.contains(key) && !literal.empty()) pairs.push_back(fmt::format("{} = {}", key, literal));
        }
        const std::string list = tomlList(pairs);
        return "{ " + list.substr(1, list.size() - 2) + " }";
    }

    /// `wanted` is the table as the new text must read.
    void edit(const toml::table& table, toml::table& wanted, const TomlKeys& keys, const std::string& prefix = "") {
        TomlKeys added;
        for (const auto& [key, literal] : keys) {
            wanted.erase(key);
            if (!literal.empty()) wanted.insert(key, tableOf({{key, literal}}).at(key));
            const auto old = table.find(key);
            if (table.is_inline()) continue;
            if (old == table.end()) {
                if (!literal.empty()) added.emplace_back(key, literal);
            } else if (literal.empty()) {
                removeLine(old->first, old->second);
            } else {
                replace(spanOf(old->second.source()), literal);
            }
        }
        table.is_inline() ? replace(spanOf(table.source()), inlineWith(table, keys)) : addLines(table, added, prefix);
    }

    /// Edits the table of that name within `outer`. Returns the new literal for its key, if the outer table's edit must
    /// write it.
    std::optional<std::string> editWithin(const toml::table& outer, toml::table& wanted, const std::string& name,
                                          const TomlKeys& keys) {
        const toml::table* inner = outer[name].as_table();
        if (inner == nullptr || inner->is_inline()) {
            TomlKeys given = keys;
            std::erase_if(given, [](const auto& key) { return key.second.empty(); });
            const std::string literal = inner != nullptr ? inlineWith(*inner, keys) : tomlInlineTable(given);
            return tableOf({{name, literal}})[name].as_table()->empty() ? "" : literal;
        }
        const bool dotted = text_[spanOf(inner->source()).begin] != '[';
        edit(*inner, *wanted[name].as_table(), keys, dotted ? name + "." : "");
        if (dotted && wanted[name].as_table()->empty()) wanted.erase(name);
        return std::nullopt;
    }

    void addItem(const toml::array& list, const std::string& literal) {
        const size_t at = spanOf(list.back().source()).end;
        replace({at, at}, ", " + literal);
    }

    void addAtEnd(const std::string& text) {
        const bool first = !std::exchange(appended_, true);
        replace({text_.size() + 1, text_.size() + 1}, (first && !text_.ends_with('\n') ? "\n" : "") + text);
    }

    std::string spliced() const {
        std::string text;
        size_t done = 0;
        for (const auto& [span, replacement] : splices_) {
            if (span.begin > done) text += text_.substr(done, span.begin - done);
            text += replacement;
            done = std::min(std::max(done, span.end), text_.size());
        }
        text += text_.substr(done);
        if (!readsAsExpected(text))
            throw core::Error({file_}, "it is written in a way that cannot be changed in place");
        return text;
    }

    toml::table original;
    toml::table expected;

private:
    bool readsAsExpected(std::string_view text) const try {
        return toml::parse(text.substr(lines_[0])) == expected;
    } catch (const toml::parse_error&) {
        return false;
    }

    /// toml++ counts columns in code points.
    size_t offsetOf(toml::source_position position) const {
        size_t at = lines_.at(position.line - 1);
        for (size_t column = 1; column < position.column && at < text_.size(); ++column) {
            for (++at; at < text_.size() && (text_[at] & 0xC0) == 0x80;) ++at;
        }
        return at;
    }

    size_t endOfLine(size_t at) const { return std::min(text_.find_first_of("\r\n", at), text_.size()); }
    std::string newline() const { return text_.compare(endOfLine(0), 1, "\r") == 0 ? "\r\n" : "\n"; }

    std::string text_;
    std::filesystem::path file_;
    std::vector<size_t> lines_;  // where each begins
    std::map<Span, std::string> splices_;
    bool appended_ = false;
};

TomlEditor::TomlEditor(std::string bytes, std::filesystem::path file)
    : document_(std::make_unique<Document>(std::move(bytes), std::move(file))) {}

TomlEditor::~TomlEditor() = default;

size_t TomlEditor::count(const std::string& array) const {
    const toml::array* tables = document_->original[array].as_array();
    return tables != nullptr ? tables->size() : 0;
}

void TomlEditor::set(const std::string& array, size_t index, const TomlKeys& keys) {
    if (keys.empty()) return;
    const toml::table& table = *document_->original[array][index].as_table();
    toml::table& expected = *document_->expected[array][index].as_table();
    TomlKeys own;
    std::map<std::string, TomlKeys> within;
    for (const auto& [key, literal] : keys) {
        const size_t dot = key.find('.');
        (dot == std::string::npos ? own : within[key.substr(0, dot)]).emplace_back(key.substr(dot + 1), literal);
    }
    for (const auto& [name, inner] : within) {
        if (const auto literal = document_->editWithin(table, expected, name, inner)) own.emplace_back(name, *literal);
    }
    document_->edit(table, expected, own);
}

void TomlEditor::append(const std::string& array, const TomlKeys& keys) {
    document_->expected.emplace<toml::array>(array).first->second.as_array()->push_back(tableOf(keys));
    if (count(array) > 0 && !isSection(document_->original.at(array))) {
        document_->addItem(*document_->original[array].as_array(), tomlInlineTable(keys));
    } else {
        document_->addAtEnd(tomlSection(array, keys));
    }
}

void TomlEditor::extend(const std::string& list, const std::string& literal) {
    if (count(list) == 0) return;
    document_->expected[list].as_array()->push_back(tableOf({{list, literal}}).at(list));
    document_->addItem(*document_->original[list].as_array(), literal);
}

std::string TomlEditor::bytes() const { return document_->spliced(); }

}  // namespace studio
