#include <fmt/format.h>

#include "app/commands/commands.hpp"
#include "app/loading/collecting.hpp"
#include "app/loading/trial.hpp"
#include "app/output_guard.hpp"
#include "app/progress_bar.hpp"
#include "gl/context.hpp"
#include "render/works/point_sampler.hpp"
#include "scene/meshing/dual_contouring.hpp"
#include "scene/meshing/mesh_file.hpp"

namespace app {
namespace {

scene::SurfaceMesh meshOf(const scene::Exhibit& exhibit, render::PointSampler& sampler, const Options& options) {
    const scene::SampledField field(std::bind_front(&render::PointSampler::distances, &sampler), exhibit.source.bounds,
                                    options.resolution);
    const render::Progress progress = progressBar();
    scene::SurfaceMesh mesh = contour(field, [&](int layers, size_t triangles) {
        scene::checkTriangleCount(triangles, options.output);
        progress("layers", layers, field.samplesAlong());
    });
    gl::checkErrors(exhibit.file);
    if (mesh.triangles.empty())
        throw base::Error({exhibit.file},
                          "it has no surface in its box, or none as large as a cell; check its bounds, or give a "
                          "higher --resolution");
    if (field.isThickened())
        base::report("It has no inside as thick as a cell, so its surface is taken half a cell further out.");
    return mesh;
}

void dealWithPieces(scene::SurfaceMesh& mesh, const Options& options) {
    scene::Pieces pieces(mesh);
    if (pieces.count() == 1) return;
    const std::string found = fmt::format("it is in {} loose pieces, and the largest has {:.1f}% of the volume",
                                          pieces.count(), 100 * pieces.shareOfLargest());
    if (options.largestOnly) {
        pieces.keepLargest(mesh);
        base::report(base::describe({options.output}, "note", found + "; only that is kept"));
    } else {
        base::warn({options.output}, found + "; --largest keeps only that");
    }
}

}  // namespace

int exportMesh(Options options) {
    if (!scene::isMeshName(options.output))
        throw base::UsageError("--output takes a name ending in .stl, .ply, .obj or .glb");
    scene::Gallery collected = collectAsAsked(options, options.paths);
    if (!options.exhibit && collected.exhibits.size() != 1)
        throw base::UsageError("export needs --exhibit NAME, since this gallery has several");
    options.solo = true;
    const LoadedScene loaded(options, std::move(collected));
    const scene::Exhibit& exhibit = loaded.gallery.exhibits[0];
    if (!exhibit.error.empty()) throw base::Error::worded(exhibit.error);
    if (!exhibit.kind().hasSurface) {
        throw base::Error({exhibit.file},
                          fmt::format("only a solid or a glass has a surface to export, and this is a {}{}",
                                      exhibit.kind().name, exhibit.kind().flat ? "; try --as solid" : ""));
    }
    OutputGuard(loaded).check(options.output);
    base::onInterruption("\nshaderpixel: error: interrupted; nothing was written\n");
    const base::AtomicFile draft(options.output);

    const auto verdicts = tryAll(options, loaded, {0}, true);
    const gl::Context context;
    render::Renderer renderer(loaded.gallery, loaded.hall);
    for (const std::string& warning : verdicts.at(0).warnings) base::report(warning);
    if (!verdicts.at(0).error.empty()) throw base::Error::worded(verdicts.at(0).error);
    auto& work = dynamic_cast<render::MarchedWork&>(renderer.work(0));
    render::Frame frame = loaded.frame;
    frame.samples = 1;
    work.follow(frame);
    work.beginFrame();
    render::PointSampler sampler(work, 2 * exhibit.source.bounds / static_cast<float>(options.resolution));

    scene::SurfaceMesh mesh = meshOf(exhibit, sampler, options);
    dealWithPieces(mesh, options);
    mesh.ties = {};
    if (scene::holdsColours(options.output)) mesh.colours = sampler.colours(mesh.points);
    const glm::vec3 size = scene::standAtHeight(mesh, options.height);
    const std::string summary = fmt::format("{} triangles, {:.1f} mm wide, {:.1f} deep and {:.1f} high, {:.4g} cm³",
                                            mesh.triangles.size(), size.x, size.z, size.y, mesh.volume() / 1000);
    scene::writeMesh(std::move(mesh), options.output, draft);
    draft.publish();
    fmt::print("{}: {}\n", options.output.string(), summary);
    return 0;
}

}  // namespace app
