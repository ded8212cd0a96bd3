#include "studio/text/typesetting.hpp"

#include <pango/pangocairo.h>

namespace studio {
namespace {

constexpr long kMostLetters = 600;
constexpr float kParagraphGap = 0.3F;
constexpr float kLinePerEm = 1.35F;

template <typename Object>
using Owned = std::unique_ptr<Object, void (*)(void*)>;

/// Pango's context, without hinting, since the text is seen at any distance.
PangoContext* context() {
    static PangoContext* const shared = [] {
        PangoContext* made = pango_font_map_create_context(pango_cairo_font_map_get_default());
        cairo_font_options_t* options = cairo_font_options_create();
        cairo_font_options_set_hint_style(options, CAIRO_HINT_STYLE_NONE);
        cairo_font_options_set_hint_metrics(options, CAIRO_HINT_METRICS_OFF);
        cairo_font_options_set_antialias(options, CAIRO_ANTIALIAS_GRAY);
        pango_cairo_context_set_font_options(made, options);
        cairo_font_options_destroy(options);
        pango_context_set_round_glyph_positions(made, FALSE);
        return made;
    }();
    return shared;
}

std::string shortened(const std::string& text) {
    const Owned<char> valid(g_utf8_make_valid(text.c_str(), -1), g_free);
    return {valid.get(), g_utf8_offset_to_pointer(valid.get(), std::min(g_utf8_strlen(valid.get(), -1), kMostLetters))};
}

/// One paragraph, laid out within a width. The font shrinks by up to half to keep each word on one line.
class Layout {
public:
    Layout(const show::Paragraph& paragraph, float shrinkage, float width) : paragraph_(paragraph) {
        PangoLayout* layout = layout_.get();
        pango_layout_set_text(layout, shortened(paragraph.text).c_str(), -1);
        pango_layout_set_width(layout, pango_units_from_double(width));
        pango_layout_set_alignment(layout, paragraph.centred ? PANGO_ALIGN_CENTER : PANGO_ALIGN_LEFT);
        setSize(paragraph.size * shrinkage);
        if (const float widest = extent().z; widest > width && widest < 2 * width)
            setSize(size_ * (width - 1) / widest);
        pango_layout_set_wrap(layout, PANGO_WRAP_WORD_CHAR);
    }

    float size() const { return size_; }
    bool lacksLetters() const { return pango_layout_get_unknown_glyphs_count(layout_.get()) > 0; }

    /// The paragraph's left, top, width and height, in pixels.
    glm::vec4 extent() const {
        PangoRectangle box{};
        pango_layout_get_extents(layout_.get(), nullptr, &box);
        return glm::vec4(box.x, box.y, box.width, box.height) / float{PANGO_SCALE};
    }

    void draw(core::Image& image, glm::vec2 corner) const {
        core::Image ink(image.size);  // premultiplied, and blue first
        cairo_surface_t* surface = cairo_image_surface_create_for_data(&ink.pixels[0].r, CAIRO_FORMAT_ARGB32,
                                                                       ink.size.x, ink.size.y, 4 * ink.size.x);
        cairo_t* pen = cairo_create(surface);
        const glm::dvec4 colour = glm::dvec4(paragraph_.colour) / 255.0;
        cairo_set_source_rgba(pen, colour.r, colour.g, colour.b, colour.a);
        cairo_move_to(pen, corner.x, corner.y);
        pango_cairo_show_layout(pen, layout_.get());
        cairo_destroy(pen);
        cairo_surface_destroy(surface);
        for (size_t i = 0; i < ink.pixels.size(); ++i) {
            const glm::vec4 over = ink.pixels[i];
            if (over.a == 0) continue;
            image.pixels[i] =
                glm::vec4(over.b, over.g, over.r, over.a) + glm::vec4(image.pixels[i]) * (1 - over.a / 255);
        }
    }

private:
    void setSize(float size) {
        size_ = size;
        const float tracking =
            isPlainScript(paragraph_.text) ? paragraph_.tracking : 0;  // it would part joined letters
        PangoAttrList* style = pango_attr_list_new();
        for (PangoAttribute* attribute :
             {pango_attr_family_new("Inter,sans-serif"),
              pango_attr_weight_new(paragraph_.bold ? PANGO_WEIGHT_SEMIBOLD : PANGO_WEIGHT_NORMAL),
              pango_attr_size_new_absolute(std::max(pango_units_from_double(size / kLinePerEm), 1)),
              pango_attr_line_height_new_absolute(pango_units_from_double(size)),
              pango_attr_letter_spacing_new(pango_units_from_double(tracking * size)),
              pango_attr_insert_hyphens_new(FALSE)}) {
            pango_attr_list_insert(style, attribute);
        }
        pango_layout_set_attributes(layout_.get(), style);
        pango_attr_list_unref(style);
    }

    const show::Paragraph& paragraph_;
    Owned<PangoLayout> layout_{pango_layout_new(context()), g_object_unref};
    float size_ = 0;
};

float heightOf(const std::vector<Layout>& layouts) {
    float height = 0;
    for (const Layout& layout : layouts) height += layout.extent().w + (height > 0 ? kParagraphGap * layout.size() : 0);
    return height;
}

bool lacksLetters(const std::string& text) { return Layout({text}, 1, 1e5F).lacksLetters(); }

}  // namespace

void typeset(core::Image& image, const std::vector<show::Paragraph>& paragraphs, glm::ivec2 margin) {
    constexpr int kMostShrinkings = 60;
    const glm::vec2 room = image.size - 2 * margin;
    std::vector<Layout> layouts;
    for (int times = 0; times == 0 || (heightOf(layouts) > room.y && times < kMostShrinkings); ++times) {
        layouts.clear();
        for (const show::Paragraph& paragraph : paragraphs)
            layouts.emplace_back(paragraph, std::pow(0.9F, times), room.x);
    }

    glm::vec2 corner(margin.x, (static_cast<float>(image.size.y) - heightOf(layouts)) / 2);
    for (const Layout& layout : layouts) {
        if (&layout != layouts.data()) corner.y += kParagraphGap * layout.size();
        layout.draw(image, corner);
        corner.y += layout.extent().w;
    }
}

core::Image typeset(const show::Paragraph& paragraph, float width) {
    const Layout layout(paragraph, 1, width);
    const glm::vec4 extent = layout.extent();
    core::Image image(glm::clamp(glm::ivec2(extent.z, extent.w) + 1, 1, core::kLargestImage));
    layout.draw(image, -glm::vec2(extent));
    return image;
}

bool isPlainScript(const std::string& text) {
    if (g_utf8_validate(text.c_str(), -1, nullptr) == FALSE) return false;
    for (const char* next = text.c_str(); *next != '\0'; next = g_utf8_next_char(next)) {
        const gunichar letter = g_utf8_get_char(next);
        const bool punctuation = letter >= 0x2010 && letter <= 0x203A;
        if (!punctuation && (letter > 0x52F || g_unichar_ismark(letter) == TRUE)) return false;
    }
    return true;
}

std::optional<std::string> faultInText(const std::string& text) {
    if (g_str_is_ascii(text.c_str()) == TRUE) return std::nullopt;
    if (g_utf8_validate(text.c_str(), -1, nullptr) == FALSE) return "is not UTF-8 text; save or name the file in UTF-8";
    const std::string shown = shortened(text);
    if (!lacksLetters(shown)) return std::nullopt;
    for (const char* letter = shown.c_str(); *letter != '\0'; letter = g_utf8_next_char(letter)) {
        const std::string alone(letter, g_utf8_next_char(letter) - letter);
        if (!lacksLetters(alone)) continue;
        return fmt::format("has letters that no installed font has, such as {} (U+{:04X}); install one, such as Noto",
                           alone, g_utf8_get_char(letter));
    }
    return "has letters that no installed font has; install one, such as Noto";
}

}  // namespace studio
