#include "studio/export/mesh_export.hpp"

#include "gl/driver.hpp"
#include "studio/export/dual_contouring.hpp"
#include "studio/export/mesh_file.hpp"
#include "studio/export/point_sampler.hpp"

namespace studio {
namespace {

SurfaceMesh surfaceOf(const show::Exhibit& exhibit, PointSampler& sampler, const MeshOptions& options,
                      const core::Progress& progress) {
    const SampledField field(std::bind_front(&PointSampler::distances, &sampler), exhibit.source.bounds,
                             options.resolution);
    SurfaceMesh mesh = contour(field, [&](int layers, size_t triangles) {
        checkTriangleCount(triangles, options.output);
        progress("layers", layers, field.samplesAlong());
    });
    gl::checkErrors(exhibit.file);
    if (mesh.triangles.empty())
        throw core::Error({exhibit.file},
                          "it has no surface in its box, or none as large as a cell; check its bounds, or give a "
                          "higher --resolution");
    if (field.isThickened()) core::report("It has no inside, so its surface is taken half a cell further out.");
    if (mesh.keepsThinParts) core::report("Its parts that are thinner than a cell are kept at about one cell.");
    return mesh;
}

void dealWithPieces(SurfaceMesh& mesh, const MeshOptions& options) {
    Pieces pieces(mesh);
    if (pieces.count() == 1) return;
    const std::string found = fmt::format("it is in {} loose pieces, and the largest has {:.1f}% of the volume",
                                          pieces.count(), 100 * pieces.shareOfLargest());
    if (options.largestOnly) {
        pieces.keepLargest(mesh);
        core::report(core::describe({options.output}, "note", found + "; only that is kept"));
    } else {
        core::warn({options.output}, found + "; --largest keeps only that");
    }
}

}  // namespace

SurfaceMesh meshOf(player::MarchedWork& work, player::Frame frame, const MeshOptions& options,
                   const core::Progress& progress) {
    frame.quality = player::kStill;
    work.follow(frame);
    work.beginFrame();
    PointSampler sampler(work, 2 * work.exhibit().source.bounds / static_cast<float>(options.resolution));
    SurfaceMesh mesh = surfaceOf(work.exhibit(), sampler, options, progress);
    dealWithPieces(mesh, options);
    mesh.ties = {};
    if (holdsColours(options.output)) mesh.colours = sampler.colours(mesh.points);
    return mesh;
}

}  // namespace studio
