#include "studio/curate/toml_editor.hpp"

#include "studio/import/toml_table.hpp"
#include "support/support.hpp"

namespace tests {
namespace {

std::string edited(const std::string& text, size_t index, const studio::TomlKeys& keys) {
    studio::TomlEditor editor(text, "gallery.toml");
    editor.set("exhibit", index, keys);
    return editor.bytes();
}

TEST(TomlEditor, ChangesOnlyTheValue) {
    EXPECT_EQ(edited("# mine\n[[exhibit]]\nsize   =  1.50  # large\nturn=2\n", 0, {{"size", "2"}}),
              "# mine\n[[exhibit]]\nsize   =  2  # large\nturn=2\n");
    EXPECT_EQ(edited("[[exhibit]]\n\"position\" = [\n  1,\n  2, 3,\n] # here\n", 0, {{"position", "[4, 5, 6]"}}),
              "[[exhibit]]\n\"position\" = [4, 5, 6] # here\n");
    EXPECT_EQ(edited("[[exhibit]]\ntitle = '''\nÉté\n'''\nsize = 1", 0, {{"title", "\"a\""}, {"size", "3"}}),
              "[[exhibit]]\ntitle = \"a\"\nsize = 3");
}

TEST(TomlEditor, AddsAKeyToItsOwnTableBeforeAnySubtable) {
    EXPECT_EQ(edited("[[exhibit]]\n  source = 'a' # é\n  params.b = 1\n[[exhibit.buffer]]\nsource = 'b'\n", 0,
                     {{"size", "2"}}),
              "[[exhibit]]\n  source = 'a' # é\n  size = 2\n  params.b = 1\n[[exhibit.buffer]]\nsource = 'b'\n");
    EXPECT_EQ(edited("[[exhibit]]\n\n# next\n[[exhibit]] # last", 1, {{"size", "2"}, {"turn", ""}}),
              "[[exhibit]]\n\n# next\n[[exhibit]] # last\nsize = 2");
}

TEST(TomlEditor, RemovesAKeyButNotItsComment) {
    EXPECT_EQ(edited("[[exhibit]]\nsize = 1\nturn = 2 # why\nroom = 3\n", 0,
                     {{"size", ""}, {"turn", ""}, {"room", ""}, {"along", "1"}}),
              "[[exhibit]]\n# why\nalong = 1\n");
}

TEST(TomlEditor, KeepsAByteOrderMarkAndWindowsLineEndings) {
    studio::TomlEditor editor("\xEF\xBB\xBF[[exhibit]]\r\nsize = 1\r\nturn = 2\r\ntitle = \"日本\"", "gallery.toml");
    editor.set("exhibit", 0, {{"size", "5"}, {"turn", ""}, {"frame", "false"}});
    editor.append("room", {{"daylight", "0"}});
    EXPECT_EQ(
        editor.bytes(),
        "\xEF\xBB\xBF[[exhibit]]\r\nsize = 5\r\ntitle = \"日本\"\r\nframe = false\r\n\r\n[[room]]\r\ndaylight = 0\r\n");
}

TEST(TomlEditor, EditsInlineTablesAndLists) {
    studio::TomlEditor editor("tour = ['a'] # order\nexhibit = [{ title = 'é', size=1, params.b = 2 }, # one\n]\n",
                              "gallery.toml");
    editor.set("exhibit", 0, {{"size", ""}, {"turn", "5"}});
    editor.append("exhibit", {{"size", "2"}});
    editor.extend("tour", "\"b\"");
    editor.extend("missing", "1");
    EXPECT_EQ(
        editor.bytes(),
        "tour = ['a', \"b\"] # order\nexhibit = [{ title = 'é', params.b = 2, turn = 5 }, { size = 2 }, # one\n]\n");
}

TEST(TomlEditor, TextStaysText) {
    const Scratch scratch;
    for (const std::string title :
         {"\"]\n[[exhibit]]\nsource = \"x", "C:\\new\t$(rm -rf) %s {0}", "'''\"\"\"", "\x7F\x01 # é 雪"}) {
        const std::string text = edited("[[exhibit]]\n", 0, {{"title", studio::tomlText(title)}});
        const auto tables = studio::TomlTable::read(scratch.write("gallery.toml", text)).tables("exhibit");
        ASSERT_EQ(tables.size(), 1U);
        EXPECT_EQ(tables[0].text("title"), title);
    }
}

TEST(TomlEditor, SetsAParameterHoweverTheTableIsWritten) {
    const studio::TomlKeys keys{{"params.a", "2"}, {"params.b", ""}, {"params.c", "true"}};
    EXPECT_EQ(edited("[[exhibit]]\nsize = 1\n", 0, keys), "[[exhibit]]\nsize = 1\nparams = { a = 2, c = true }\n");
    EXPECT_EQ(edited("[[exhibit]]\nparams = { z = 1.50, b = 1, a = 1 } # é\n", 0, keys),
              "[[exhibit]]\nparams = { z = 1.50, a = 2, c = true } # é\n");
    EXPECT_EQ(edited("[[exhibit]]\nparams.b = 1\nparams.a = 1 # é\nsize = 1\n", 0, keys),
              "[[exhibit]]\nparams.a = 2 # é\nparams.c = true\nsize = 1\n");
    EXPECT_EQ(edited("[[exhibit]]\n[exhibit.params]\na = 1\nb = 1\n", 0, keys),
              "[[exhibit]]\n[exhibit.params]\na = 2\nc = true\n");
    EXPECT_EQ(edited("exhibit = [{ size = 1, params = { a = 1 } }]", 0, keys),
              "exhibit = [{ size = 1, params = { a = 2, c = true } }]");
    for (const std::string only : {"params = { b = 1 }\n", "params.b = 1\n"})
        EXPECT_EQ(edited("[[exhibit]]\nsize = 1\n" + only, 0, {{"params.b", ""}}), "[[exhibit]]\nsize = 1\n");
}

}  // namespace
}  // namespace tests
