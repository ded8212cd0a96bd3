#include "base/typesetting.hpp"

#include <fontconfig/fontconfig.h>
#include <stb_truetype.h>

#include <algorithm>
#include <array>
#include <glm/glm.hpp>

#include "base/error.hpp"
#include "base/files.hpp"
#include "base/font.hpp"

namespace base {
namespace {

constexpr size_t kMostLetters = 600;
constexpr float kParagraphGap = 0.3F;

struct Face {
    std::string bytes;
    stbtt_fontinfo info{};

    explicit Face(const std::string& file) : bytes(readBytes(file, 64)) {
        const auto* data = reinterpret_cast<const unsigned char*>(bytes.data());
        const int offset = stbtt_GetFontOffsetForIndex(data, 0);
        if (offset < 0 || stbtt_InitFont(&info, data, offset) == 0) throw Error({file}, "not a TrueType font");
    }
};

const stbtt_fontinfo* fontFor(bool bold) {
    static const Face regular(findFont("regular"));
    static const Face semibold(findFont("semibold"));
    return bold ? &semibold.info : &regular.info;
}

/// Lays out one paragraph within a width. The font shrinks by up to half to keep each word on one line.
class Setter {
public:
    Setter(const Paragraph& paragraph, float shrinkage, float width)
        : paragraph_(paragraph), font_(fontFor(paragraph.bold)), width_(width), size_(paragraph.size * shrinkage) {
        if (const float widest = widestWord(); widest > width && widest < 2 * width) size_ *= (width - 1) / widest;
    }

    float size() const { return size_; }

    /// Broken at spaces, or anywhere in a word that is longer than a line.
    std::vector<std::u32string> lines() const {
        std::vector<std::u32string> all(1);
        for (const char32_t letter : letters()) {
            std::u32string& line = all.back();
            if (letter != '\n') line += letter;
            if (letter != '\n' && (line.size() == 1 || letter == ' ' || widthOf(line) <= width_)) continue;
            const size_t space = line.rfind(' ');
            const size_t kept = letter == '\n' ? line.size() : space != line.npos ? space + 1 : line.size() - 1;
            std::u32string rest = line.substr(kept);
            line.resize(kept);
            all.push_back(std::move(rest));
        }
        return all;
    }

    void draw(Image& image, const std::u32string& line, glm::vec2 pen) const {
        if (paragraph_.centred) pen.x = (static_cast<float>(image.size.x) - widthOf(line)) / 2;
        for (const char32_t letter : line) {
            glm::ivec2 size{};
            glm::ivec2 corner{};
            uint8_t* ink =
                stbtt_GetCodepointBitmapSubpixel(font_, scale(), scale(), glm::fract(pen.x), 0,
                                                 static_cast<int>(letter), &size.x, &size.y, &corner.x, &corner.y);
            corner += glm::ivec2(pen.x, pen.y + 0.75F * size_);
            for (int i = 0; ink != nullptr && i < size.x * size.y; ++i) {
                const glm::ivec2 at = corner + glm::ivec2(i % size.x, i / size.x);
                if (at != glm::clamp(at, glm::ivec2(0), image.size - 1)) continue;
                image.at(at.x, at.y) =
                    glm::mix(image.at(at.x, at.y), paragraph_.colour, static_cast<float>(ink[i]) / 255);
            }
            stbtt_FreeBitmap(ink, nullptr);
            pen.x += advanceOf(letter);
        }
    }

private:
    std::u32string letters() const {
        std::u32string all;
        for (std::string_view rest = paragraph_.text; !rest.empty() && all.size() < kMostLetters;) {
            FcChar32 letter = 0;
            const int used =
                FcUtf8ToUcs4(reinterpret_cast<const FcChar8*>(rest.data()), &letter, static_cast<int>(rest.size()));
            all += used <= 0 ? U'?' : letter == '\t' ? U' ' : static_cast<char32_t>(letter);
            rest.remove_prefix(std::max(used, 1));
        }
        return all;
    }

    float scale() const { return stbtt_ScaleForMappingEmToPixels(font_, size_ / 1.35F); }

    float advanceOf(char32_t letter) const {
        int advance = 0;
        stbtt_GetCodepointHMetrics(font_, static_cast<int>(letter), &advance, nullptr);
        return static_cast<float>(advance) * scale() + paragraph_.tracking * size_;
    }

    float widthOf(const std::u32string& line) const {
        float width = 0;
        for (const char32_t letter : line) width += advanceOf(letter);
        return width;
    }

    float widestWord() const {
        float widest = 0;
        float word = 0;
        for (const char32_t letter : letters()) {
            word = letter == ' ' || letter == '\n' ? 0 : word + advanceOf(letter);
            widest = std::max(widest, word);
        }
        return widest;
    }

    const Paragraph& paragraph_;
    const stbtt_fontinfo* font_;
    float width_;
    float size_;
};

float heightOf(const std::vector<Paragraph>& paragraphs, float shrinkage, float width) {
    float height = 0;
    for (const Paragraph& paragraph : paragraphs) {
        const Setter setter(paragraph, shrinkage, width);
        height += setter.size() * (static_cast<float>(setter.lines().size()) + (height > 0 ? kParagraphGap : 0));
    }
    return height;
}

}  // namespace

void typeset(Image& image, const std::vector<Paragraph>& paragraphs, glm::ivec2 margin) {
    const glm::vec2 room = image.size - 2 * margin;
    float shrinkage = 1;
    while (heightOf(paragraphs, shrinkage, room.x) > room.y) shrinkage *= 0.9F;

    glm::vec2 pen(margin.x, (static_cast<float>(image.size.y) - heightOf(paragraphs, shrinkage, room.x)) / 2);
    for (const Paragraph& paragraph : paragraphs) {
        const Setter setter(paragraph, shrinkage, room.x);
        if (&paragraph != paragraphs.data()) pen.y += kParagraphGap * setter.size();
        for (const std::u32string& line : setter.lines()) {
            setter.draw(image, line, pen);
            pen.y += setter.size();
        }
    }
}

}  // namespace base
