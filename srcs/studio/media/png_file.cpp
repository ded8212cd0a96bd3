#include "studio/media/png_file.hpp"

#include <png.h>

#include "core/error.hpp"

namespace studio {
namespace {

void putSample(png_bytep bytes, uint8_t value) { *bytes = value; }
void putSample(png_bytep bytes, float value) {
    png_save_uint_16(bytes, std::lround(65535 * std::clamp(value, 0.F, 1.F)));
}

template <int Bits, typename Pixel>
std::string encodeAsPng(const core::Picture<Pixel>& image, int channels) {
    const auto refuse = [](png_structp, const char* cause) {
        throw core::Error(std::string("cannot encode a PNG: ") + cause);
    };
    const auto append = [](png_structp png, png_bytep data, size_t size) {
        static_cast<std::string*>(png_get_io_ptr(png))->append(reinterpret_cast<const char*>(data), size);
    };
    std::string bytes;
    png_structp png = png_create_write_struct(PNG_LIBPNG_VER_STRING, nullptr, refuse, nullptr);
    png_infop info = png_create_info_struct(png);
    png_set_write_fn(png, &bytes, append, [](png_structp) {});
    png_set_IHDR(png, info, image.size.x, image.size.y, Bits, channels == 4 ? PNG_COLOR_TYPE_RGBA : PNG_COLOR_TYPE_RGB,
                 PNG_INTERLACE_NONE, PNG_COMPRESSION_TYPE_DEFAULT, PNG_FILTER_TYPE_DEFAULT);
    png_set_compression_level(png, 3);  // A film has many frames, so speed comes before size.
    png_write_info(png, info);
    std::vector<png_byte> row(size_t{Bits / 8} * channels * image.size.x);
    for (int y = 0; y < image.size.y; ++y) {
        for (int i = 0; i < channels * image.size.x; ++i)
            putSample(&row[i * Bits / 8], image.at(i / channels, y)[i % channels]);
        png_write_row(png, row.data());
    }
    png_write_end(png, info);
    png_destroy_write_struct(&png, &info);
    return bytes;
}

}  // namespace

std::string encodePng(const core::Image& image, bool withAlpha) { return encodeAsPng<8>(image, withAlpha ? 4 : 3); }

std::string encodePng(const core::FloatImage& image, bool withAlpha) {
    return encodeAsPng<16>(image, withAlpha ? 4 : 3);
}

}  // namespace studio
