#include "studio/glsl/variants.hpp"

namespace glsl {
namespace {

std::vector<show::ShaderRequest> hookVariantsFor(const show::Exhibit& work, show::Loops loops) {
    std::vector<show::ShaderRequest> all;
    const auto add = [&](const char* vertex, const std::string& fragment, bool dives = false) {
        for (const std::string variant : {"UNPERTURBED", "PERTURBED"}) {
            if (variant == "UNPERTURBED" || (dives && work.perturbs()))
                all.push_back({fmt::format("common/{}.vert", vertex),
                               fmt::format("works/{}.frag", fragment),
                               {variant},
                               &work,
                               nullptr,
                               loops});
        }
    };
    const std::string kind(work.kind().name);
    if (kind == "solid") {
        add("box", "solid/solid", true);
        for (const char* pass : {"solid/cones", "solid/distance_grid", "solid/ray_steps"}) add("screen", pass, true);
        add("screen", "solid/shadow");
        add("quad", "solid/slice");
        if (work.walkIn) add("screen", "solid/lattice");
    } else if (kind == "window") {
        add("box", "window/window");
        if (work.walkable()) add("screen", "window/far_side");
        if (work.walkable()) add("screen", "window/distance_grid");
    } else {
        add("box", "media/" + kind);
        for (const char* pass : {"media/light_grid", "media/shadow"}) add("screen", pass);
        if (kind == "glass") add("screen", "media/photons");
    }
    if (work.source.adapter && work.kind().hasSurface) add("screen", "adapters/probe");
    if (!work.trusted)
        all.push_back({"common/screen.vert", "works/loop_trial.frag", {}, &work, nullptr, show::Loops::Reported});
    return all;
}

}  // namespace

std::vector<show::ShaderRequest> variantsFor(const show::Exhibit& work) {
    if (!work.hasCode()) return {};
    const show::ExhibitSource& source = work.source;
    const show::Loops loops = work.trusted ? show::Loops::Free : show::Loops::Bounded;
    std::vector<show::ShaderRequest> all;
    if (!work.kind().flat) all = hookVariantsFor(work, loops);

    const bool readsBuffers =
        std::ranges::any_of(source.hooks.channels, [](const auto& entry) { return entry.second.isBuffer(); });
    for (const show::CanvasPass& pass : source.passes) {
        if (!work.kind().flat && (!readsBuffers || &pass == &source.passes.back())) continue;
        all.push_back({.exhibit = &work, .canvasPass = &pass, .loops = loops});
        if (!work.trusted) all.push_back({.exhibit = &work, .canvasPass = &pass, .loops = show::Loops::Reported});
    }
    if (source.sound) all.push_back({.exhibit = &work, .canvasPass = &*source.sound, .loops = loops});
    return all;
}

}  // namespace glsl
