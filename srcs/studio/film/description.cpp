#include "studio/film/description.hpp"

#include <zlib.h>

#include <fstream>

#include "studio/curate/gallery_writer.hpp"
#include "studio/import/files_read.hpp"

namespace studio {
namespace {

namespace fs = std::filesystem;

class Checksums {
public:
    const std::string& of(const fs::path& file) {
        const auto [entry, isNew] = known_.try_emplace(canonicalPath(file));
        if (!isNew) return entry->second;
        uLong sum = 0;
        std::vector<char> block(1U << 16U);
        for (std::ifstream in(file, std::ios::binary); in.read(block.data(), std::ssize(block)).gcount() > 0;)
            sum = crc32_z(sum, reinterpret_cast<const Bytef*>(block.data()), in.gcount());
        return entry->second = fmt::format("{} {:08x}", entry->first.filename().string(), sum);
    }

    std::string ofAll(const std::vector<fs::path>& files) {
        std::vector<std::string> sums;
        std::ranges::transform(files, std::back_inserter(sums), [&](const fs::path& file) { return of(file); });
        return fmt::format("{}\n", fmt::join(sums, ", "));
    }

private:
    std::map<fs::path, std::string> known_;
};

std::string describeView(const ViewOptions& view) {
    const auto point = [](const std::optional<glm::dvec3>& at) { return at ? tomlPoint(*at) : "-"; };
    std::string text =
        fmt::format("{} {} {} {} {}x{} {} {} {} {} {} {} {}\n", view.solo ? "" : view.exhibit.value_or(""), view.solo,
                    view.through, view.tour, view.size.x, view.size.y, view.time, point(view.eye), point(view.target),
                    view.fov, view.shift, static_cast<int>(view.mode), view.silence);
    for (const auto& [name, light] : view.lights) text += fmt::format("light {} {}\n", name, tomlPoint(light));
    for (const auto& [name, slice] : view.slices)
        text += fmt::format("slice {} {} {}\n", name, slice.axis, slice.offset);
    return text;
}

std::string describeCamera(const FilmOptions& film) {
    const CameraOptions& camera = film.camera;
    return fmt::format("{} {} {} {} {} {} {} {} {} {} {} {} {}\n", film.fps, film.exposure, film.transparent,
                       film.sixteenBits, camera.samplesInPixel(), camera.photo, camera.tracing.bounces,
                       camera.tracing.denoise, camera.aperture, camera.focus.value_or(0), camera.panorama,
                       camera.stereo, camera.eyeSeparation.value_or(0));
}

}  // namespace

std::string describeFilm(const FilmOptions& film, const ViewOptions& view, const LoadedShow& loaded) {
    Checksums checksums;
    Gallery gallery = loaded.gallery;
    gallery.audio.clear();  // the samples stand for it
    std::string text = galleryText(gallery, [&](const fs::path& file) { return checksums.of(file); });
    for (const Exhibit& exhibit : gallery.exhibits) text += checksums.ofAll(filesReadBy(exhibit));
    if (gallery.ownHall) text += checksums.ofAll(filesReadBy(gallery.hallFile, *gallery.ownHall));
    if (loaded.effect) text += "effect " + checksums.ofAll(filesReadBy(*loaded.effect));
    if (const auto& sound = loaded.frame.sound)
        text += fmt::format(
            "sound {}\n", crc32_z(0, reinterpret_cast<const Bytef*>(sound->samples.data()), 2 * sound->samples.size()));
    return text + describeView(view) + describeCamera(film);
}

}  // namespace studio
