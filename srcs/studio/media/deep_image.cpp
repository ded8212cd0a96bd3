#include "studio/media/deep_image.hpp"

#include <ImfChannelList.h>
#include <ImfFrameBuffer.h>
#include <ImfHeader.h>
#include <ImfInputFile.h>
#include <ImfOutputFile.h>
#include <ImfStdIO.h>

#include "core/error.hpp"
#include "studio/files/files.hpp"
#include "studio/media/png_file.hpp"

namespace studio {
namespace {

constexpr std::array kChannels{"R", "G", "B", "A"};

Imf::FrameBuffer slicesOf(const core::FloatImage& image, int channels) {
    Imf::FrameBuffer slices;
    auto* first = reinterpret_cast<char*>(const_cast<glm::vec4*>(image.pixels.data()));
    for (int i = 0; i < channels; ++i) {
        slices.insert(kChannels.at(i), Imf::Slice(Imf::FLOAT, first + i * sizeof(float), sizeof(glm::vec4),
                                                  image.size.x * sizeof(glm::vec4), 1, 1, 1.0));
    }
    return slices;
}

std::string encodeExr(const core::FloatImage& image, int channels) {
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

}  // namespace

bool isExrName(const std::filesystem::path& file) { return extensionOf(file) == ".exr"; }

std::string encodeDeepImage(const core::FloatImage& image, const std::filesystem::path& file, bool withAlpha) {
    return isExrName(file) ? encodeExr(image, withAlpha ? 4 : 3) : encodePng(image, withAlpha);
}

core::FloatImage loadExr(const std::filesystem::path& file) try {
    Imf::InputFile in(file.c_str());
    const Imath::Box2i window = in.header().dataWindow();
    if (window.min != Imath::V2i(0, 0) || std::max(window.max.x, window.max.y) >= core::kLargestImage)
        throw std::runtime_error("it is cropped, or too large");
    core::FloatImage image({window.max.x + 1, window.max.y + 1});
    in.setFrameBuffer(slicesOf(image, 4));
    in.readPixels(0, window.max.y);
    return image;
} catch (const std::exception& fault) {
    throw core::Error({file}, std::string("not a whole image: ") + fault.what());
}

}  // namespace studio
