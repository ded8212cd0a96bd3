#include "app/desktop/commands/commands.hpp"
#include "app/desktop/commands/progress_bar.hpp"
#include "app/desktop/commands/shared_options.hpp"
#include "app/desktop/graphics.hpp"
#include "studio/export/mesh_export.hpp"
#include "studio/export/mesh_file.hpp"
#include "studio/files/output_guard.hpp"
#include "studio/import/saved_shows.hpp"
#include "studio/trial/admission.hpp"

namespace app {
namespace {

struct ExportOptions {
    studio::ShowOptions show;
    studio::MeshOptions mesh;
    float height = 100;  ///< millimetres
};

std::string onlySolidIn(const studio::Gallery& gallery) {
    std::vector<std::string> names;
    for (const studio::Exhibit& exhibit : gallery.exhibits) {
        if (exhibit.kind().hasSurface) names.push_back(exhibit.name);
    }
    if (names.empty())
        throw core::UsageError("this gallery has no solid or glass; for a canvas, try --exhibit NAME --as solid");
    if (names.size() > 1)
        throw core::UsageError(fmt::format("export needs --exhibit with one of these: {}", fmt::join(names, ", ")));
    return names[0];
}

int exportMesh(ExportOptions& options) {
    const std::filesystem::path& output = options.mesh.output;
    if (!studio::isMeshName(output)) throw core::UsageError("--output takes a name ending in .stl, .ply, .obj or .glb");
    studio::Gallery collected = collectAsAsked(options.show.selection);
    if (!options.show.view.exhibit && collected.exhibits.size() > 1) options.show.view.exhibit = onlySolidIn(collected);
    options.show.view.solo = true;
    const studio::LoadedShow loaded(options.show.overrides, options.show.view, std::move(collected));
    std::ranges::for_each(loaded.gallery.warnings, core::report);
    studio::noteSavedShows(loaded.gallery);
    const studio::Exhibit& exhibit = loaded.gallery.exhibits[0];
    if (!exhibit.error.empty()) throw core::Error::worded(exhibit.error);
    if (!exhibit.kind().hasSurface) {
        throw core::Error({exhibit.file},
                          fmt::format("only a solid or a glass has a surface to export, and this is a {}{}",
                                      exhibit.kind().name, exhibit.kind().flat ? "; try --as solid" : ""));
    }
    studio::OutputGuard(loaded.inputs).check(output);
    studio::onInterruption("\nshaderpixel: error: interrupted; nothing was written\n");
    const studio::AtomicFile draft(output);

    const auto verdicts = tryAll(options.show.trial, loaded, {0}, true);
    const Graphics graphics;
    player::Renderer renderer(loaded.show);
    for (const std::string& warning : verdicts.at(0).warnings) core::report(warning);
    if (!verdicts.at(0).error.empty()) throw core::Error::worded(verdicts.at(0).error);
    if (verdicts.at(0).cutLoops) throw core::Error({exhibit.file}, player::kLoopsCutShort);
    auto& work = dynamic_cast<player::MarchedWork&>(renderer.work(0));
    studio::SurfaceMesh mesh = meshOf(work, loaded.frame, options.mesh, progressBar());
    const glm::vec3 size = studio::standAtHeight(mesh, options.height);
    const std::string summary = fmt::format("{} triangles, {:.1f} mm wide, {:.1f} deep and {:.1f} high, {:.4g} cm³",
                                            mesh.triangles.size(), size.x, size.z, size.y, mesh.volume() / 1000);
    studio::writeMesh(std::move(mesh), output, draft);
    draft.publish();
    fmt::print("{}: {}\n", output.string(), summary);
    return 0;
}

}  // namespace

void declareExport(Command& command) {
    ExportOptions& options = command.runs<ExportOptions>(exportMesh);
    declareTrial(command, options.show, "Which one, if there are several");
    command.text("-o,--output", "FILE", "An .stl, or a .ply, .obj or .glb with colours", options.mesh.output);
    command.required();
    command.number("--height", "MM", "Of the mesh itself (100)", options.height, 0.1, 1e6);
    command.number("--resolution", "N", "Cells along the work's box (256)", options.mesh.resolution, 8, 1024);
    command.flag("--largest", "Keep only the largest piece", options.mesh.largestOnly);
}

}  // namespace app
