#include "base/media/deep_image.hpp"

#include <ImfChannelList.h>
#include <ImfFrameBuffer.h>
#include <ImfHeader.h>
#include <ImfInputFile.h>
#include <ImfOutputFile.h>
#include <ImfStdIO.h>
#include <png.h>

#include <array>
#include <cmath>

#include "base/error.hpp"
#include "base/files.hpp"

namespace base {
namespace {

constexpr std::array kChannels{"R", "G", "B", "A"};

Imf::FrameBuffer slicesOf(const FloatImage& image, int channels) {
    Imf::FrameBuffer slices;
    auto* first = reinterpret_cast<char*>(const_cast<glm::vec4*>(image.pixels.data()));
    for (int i = 0; i < channels; ++i) {
        slices.insert(kChannels.at(i), Imf::Slice(Imf::FLOAT, first + i * sizeof(float), sizeof(glm::vec4),
                                                  image.size.x * sizeof(glm::vec4), 1, 1, 1.0));
    }
    return slices;
}

std::string encodeExr(const FloatImage& image, int channels) {
    Imf::Header header(image.size.x, image.size.y);
    for (int i = 0; i < channels; ++i) header.channels().insert(kChannels.at(i), Imf::Channel(Imf::FLOAT));
    Imf::StdOSStream bytes;
    {
        Imf::OutputFile out(bytes, header);  // it writes its index when it is destroyed
        out.setFrameBuffer(slicesOf(image, channels));
        out.writePixels(image.size.y);
    }
    return bytes.str();
}

std::string encodePng(const FloatImage& image, int channels) {
    const auto refuse = [](png_structp, const char* cause) {
        throw Error(std::string("cannot encode a PNG: ") + cause);
    };
    const auto append = [](png_structp png, png_bytep data, size_t size) {
        static_cast<std::string*>(png_get_io_ptr(png))->append(reinterpret_cast<const char*>(data), size);
    };
    std::string bytes;
    png_structp png = png_create_write_struct(PNG_LIBPNG_VER_STRING, nullptr, refuse, nullptr);
    png_infop info = png_create_info_struct(png);
    png_set_write_fn(png, &bytes, append, [](png_structp) {});
    png_set_IHDR(png, info, image.size.x, image.size.y, 16, channels == 4 ? PNG_COLOR_TYPE_RGBA : PNG_COLOR_TYPE_RGB,
                 PNG_INTERLACE_NONE, PNG_COMPRESSION_TYPE_DEFAULT, PNG_FILTER_TYPE_DEFAULT);
    png_write_info(png, info);
    std::vector<png_byte> row(size_t{2} * channels * image.size.x);
    for (int y = 0; y < image.size.y; ++y) {
        for (size_t i = 0; i < row.size() / 2; ++i) {
            const float value = image.at(static_cast<int>(i) / channels, y)[static_cast<int>(i) % channels];
            png_save_uint_16(&row[2 * i], std::lround(65535 * std::clamp(value, 0.F, 1.F)));
        }
        png_write_row(png, row.data());
    }
    png_write_end(png, info);
    png_destroy_write_struct(&png, &info);
    return bytes;
}

}  // namespace

bool isExrName(const std::filesystem::path& file) { return extensionOf(file) == ".exr"; }

std::string encodeDeepImage(const FloatImage& image, const std::filesystem::path& file, bool withAlpha) {
    return (isExrName(file) ? encodeExr : encodePng)(image, withAlpha ? 4 : 3);
}

FloatImage loadExr(const std::filesystem::path& file) try {
    Imf::InputFile in(file.c_str());
    const Imath::Box2i window = in.header().dataWindow();
    if (window.min != Imath::V2i(0, 0) || std::max(window.max.x, window.max.y) >= kLargestImage)
        throw std::runtime_error("it is cropped, or too large");
    FloatImage image({window.max.x + 1, window.max.y + 1});
    in.setFrameBuffer(slicesOf(image, 4));
    in.readPixels(0, window.max.y);
    return image;
} catch (const std::exception& fault) {
    throw Error({file}, std::string("not a whole image: ") + fault.what());
}

}  // namespace base
