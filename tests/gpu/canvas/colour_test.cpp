// Pictures and videos in other colour spaces than sRGB, and in other formats than PNG.
#include <lcms2.h>
#include <turbojpeg.h>
#include <zlib.h>

#include "studio/import/collection.hpp"
#include "studio/import/models/model_bytes.hpp"
#include "studio/media/chunks.hpp"
#include "studio/media/image_file.hpp"
#include "support/rig.hpp"

namespace tests {
namespace {

using namespace std::string_literals;

class Colour : public GpuTest {
protected:
    static std::string sample(const std::string& name) { return studio::dataFolder() / "tests/cases/media" / name; }
    static glm::vec3 hung(const std::string& file, glm::ivec2 at = {80, 45}) {
        return Rig({file, "--solo"}).still().at(at.x, at.y);
    }

    static std::string bytesOf(cmsHPROFILE profile) {
        cmsUInt32Number size = 0;
        cmsSaveProfileToMem(profile, nullptr, &size);
        std::string bytes(size, '\0');
        cmsSaveProfileToMem(profile, bytes.data(), &size);
        cmsCloseProfile(profile);
        return bytes;
    }
};

TEST_F(Colour, AHungPictureIsConvertedFromItsProfileAndAShadersIsRawData) {
    EXPECT_TRUE(near(hung(sample("display-p3.jpg")), {214, 93, 60}, 2));
    const std::string shader = scratch_.write(
        "a.frag", "#pragma channel 0 \"" + sample("display-p3.jpg") + "\"\n" + painting("texture(iChannel0, p).rgb"));
    EXPECT_TRUE(near(hung(shader), {199, 100, 69}, 2));
}

TEST_F(Colour, APngsGreyProfileCountsAndADamagedOneIsNamed) {
    cmsToneCurve* linear = cmsBuildGamma(nullptr, 1);
    const std::string profile = bytesOf(cmsCreateGrayProfile(cmsD50_xyY(), linear));
    cmsFreeToneCurve(linear);
    const auto withProfile = [&](const std::string& bytes) {
        std::string packed(compressBound(bytes.size()), '\0');
        uLongf length = packed.size();
        compress(reinterpret_cast<Bytef*>(packed.data()), &length, reinterpret_cast<const Bytef*>(bytes.data()),
                 bytes.size());
        return scratch_.write("a.png", studio::encodeImage(core::Image({16, 9}, {128, 128, 128, 255}), "a.png")
                                           .insert(33, studio::pngChunk("iCCPa\0\0"s + packed.substr(0, length))));
    };
    EXPECT_TRUE(near(hung(withProfile(profile)), glm::vec3(188), 1));
    testing::internal::CaptureStderr();
    EXPECT_TRUE(near(hung(withProfile("no profile")), glm::vec3(128), 0));
    EXPECT_THAT(testing::internal::GetCapturedStderr(), HasSubstr("its colour profile is damaged"));
}

TEST_F(Colour, ACmykJpegGoesThroughItsProfileOrElseMixesItsInks) {
    const std::vector<glm::u8vec4> cyan(size_t{16} * 9, {0, 255, 255, 255});
    unsigned char* encoded = nullptr;
    unsigned long size = 0;
    tjhandle encoder = tjInitCompress();
    ASSERT_EQ(tjCompress2(encoder, &cyan[0].r, 16, 0, 9, TJPF_CMYK, &encoded, &size, TJSAMP_444, 100, 0), 0);
    std::string bytes(encoded, encoded + size);
    tjFree(encoded);
    tjDestroy(encoder);
    EXPECT_TRUE(near(hung(scratch_.write("plain.jpg", bytes)), {0, 255, 255}, 3));

    // On this press, cyan ink prints a grey of lightness 50, and the other inks print nothing.
    cmsHPROFILE press = cmsCreateProfilePlaceholder(nullptr);
    cmsSetDeviceClass(press, cmsSigOutputClass);
    cmsSetColorSpace(press, cmsSigCmykData);
    cmsSetPCS(press, cmsSigLabData);
    cmsSetProfileVersion(press, 2.1);
    std::vector<cmsUInt16Number> table;
    for (int corner = 0; corner < 16; ++corner)
        table.insert(table.end(), {static_cast<cmsUInt16Number>(corner < 8 ? 0xFF00 : 0x7F80), 0x8000, 0x8000});
    cmsPipeline* pipeline = cmsPipelineAlloc(nullptr, 4, 3);
    cmsPipelineInsertStage(pipeline, cmsAT_END, cmsStageAllocCLut16bit(nullptr, 2, 4, 3, table.data()));
    cmsWriteTag(press, cmsSigAToB0Tag, pipeline);
    cmsPipelineFree(pipeline);
    bytes.insert(2, studio::jpegSegment(0xE2, "ICC_PROFILE\0\1\1"s + bytesOf(press)));
    const glm::vec3 printed = hung(scratch_.write("press.jpg", bytes));
    EXPECT_TRUE(near(printed, glm::vec3(printed.g), 2));
    EXPECT_LT(printed.g, 125);
}

TEST_F(Colour, AWebpIsReadUnderAnyNameAndAnotherFormatIsNamed) {
    const std::string bytes = studio::readBytes(sample("lossless.webp"), 1);
    for (const char* name : {"a.WEBP", "a.jpg"})
        EXPECT_TRUE(near(hung(scratch_.write(name, bytes)), {51, 153, 204}, 0));
    const auto errorFor = [&](const std::string& name, const std::string& text) {
        return studio::collect({scratch_.write(name, text)}).exhibits.at(0).error;
    };
    for (const char* name : {"b.heic", "b.jpg", "b.frag"})
        EXPECT_THAT(errorFor(name, "\0\0\0\x18"s + "ftypheic"), HasSubstr("it is a HEIC picture"));
    EXPECT_THAT(errorFor("b.svg", "<svg/>"), HasSubstr("it is an SVG picture"));
    EXPECT_THAT(errorFor("._a.frag", "\0\5\x16\7"s), HasSubstr("a Mac's notes"));
}

TEST_F(Colour, AVideoWithoutTagsIsReadAsPlayersReadItAndAWebmKeepsItsAlpha) {
    EXPECT_TRUE(near(hung(sample("untagged-hd.mp4")), {51, 204, 102}, 3));
    EXPECT_TRUE(near(hung(sample("alpha.webm")), {0, 0, 0}, 0));
    EXPECT_TRUE(near(hung(sample("alpha.webm"), {3, 3}), {204, 102, 51}, 3));
}

/// The zimg library has converted each from the sRGB colour 153, 102, 51, with a white bar on its left.
TEST_F(Colour, AnHdrOrWideGamutVideoHasTheColoursThatItWasMadeFrom) {
    for (const auto& [name, white] : {std::pair("pq.mkv", 232), {"hlg.mkv", 232}, {"display-p3.mkv", 255}}) {
        EXPECT_TRUE(near(hung(sample(name)), {153, 102, 51}, 4)) << name;
        EXPECT_TRUE(near(hung(sample(name), {10, 45}), glm::vec3(static_cast<float>(white)), 4)) << name;
    }
}

}  // namespace
}  // namespace tests
