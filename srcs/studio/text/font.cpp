#include "studio/text/font.hpp"

#include <fontconfig/fontconfig.h>

#include "core/error.hpp"

namespace studio {

FontFace findFont(const std::string& style, const std::string& family) {
    using Pattern = std::unique_ptr<FcPattern, void (*)(FcPattern*)>;
    const std::string name = family + ':' + style;
    const Pattern wanted(FcNameParse(reinterpret_cast<const FcChar8*>(name.c_str())), FcPatternDestroy);
    FcConfigSubstitute(nullptr, wanted.get(), FcMatchPattern);
    FcDefaultSubstitute(wanted.get());
    FcResult result{};
    const Pattern found(FcFontMatch(nullptr, wanted.get(), &result), FcPatternDestroy);
    FcChar8* file = nullptr;
    if (!found || FcPatternGetString(found.get(), FC_FILE, 0, &file) != FcResultMatch) {
        throw core::Error("no font is installed; the gallery is set in Inter (Debian's fonts-inter)");
    }
    int index = 0;
    FcPatternGetInteger(found.get(), FC_INDEX, 0, &index);
    return {reinterpret_cast<const char*>(file), index & 0xFFFF};  // the upper bits number a variable font's instance
}

}  // namespace studio
