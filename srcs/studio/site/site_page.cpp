#include "studio/site/site_page.hpp"

#include <glib.h>

namespace studio {
namespace {

std::string escaped(const std::string& text) {
    using Text = std::unique_ptr<char, void (*)(void*)>;
    const Text valid(g_utf8_make_valid(text.c_str(), -1), g_free);
    return Text(g_markup_escape_text(valid.get(), -1), g_free).get();
}

std::string catalogueOf(const show::Show& show) {
    std::string html;
    for (int number = 0; const show::Exhibit& work : show.exhibits) {
        html += fmt::format(
            "<figure><img src=\"works/{0}.jpg\" alt=\"{1}\" width=\"640\" height=\"400\" loading=\"lazy\">"
            "<figcaption dir=\"auto\"><h2>{1}</h2>{2}<p>{3}</p></figcaption></figure>\n",
            number++, escaped(work.title),
            work.author.empty() ? "" : "<p class=\"author\">by " + escaped(work.author) + "</p>", escaped(work.about));
    }
    return html;
}

}  // namespace

std::string sitePage(std::string_view pattern, const show::Show& show, const PageFacts& facts) {
    const size_t count = show.exhibits.size();
    const std::map<std::string_view, std::string> values{
        {"title", escaped(show.title)},
        {"about", fmt::format("Walk among {} work{}, in your browser.", count, count == 1 ? "" : "s")},
        {"poster", escaped(facts.url + (facts.url.empty() || facts.url.ends_with('/') ? "" : "/") + "poster.jpg")},
        {"fonts", facts.hasFonts ? R"(<link rel="stylesheet" href="fonts.css">)" : ""},
        {"bytes", std::to_string(facts.bytes)},
        {"catalogue", catalogueOf(show)}};
    std::string page;
    for (size_t start = pattern.find("{{"); start != std::string_view::npos; start = pattern.find("{{")) {
        const size_t end = pattern.find("}}", start);
        page.append(pattern.substr(0, start)).append(values.at(pattern.substr(start + 2, end - start - 2)));
        pattern.remove_prefix(end + 2);
    }
    return page.append(pattern);
}

}  // namespace studio
