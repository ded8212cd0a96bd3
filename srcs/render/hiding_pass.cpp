#include "render/hiding_pass.hpp"

#include "gl/query.hpp"
#include "gl/state.hpp"

namespace render {

/// All are asked before any is answered, so that the driver is waited for once.
std::set<size_t> HidingPass::hiddenAmong(const Cast& cast, const std::vector<Work>& works, const Shot& shot,
                                         const gl::Shapes& shapes) const {
    shot.buffer.depthOnly.bind();
    gl::apply({.depth = gl::Depth::Test, .cull = gl::Cull::Back, .clampDepth = true});
    std::map<size_t, gl::Query> queries;
    for (const size_t index : cast.seen) {
        const scene::Box& box = works[index].exhibit().box;
        if (Cast::looms(box, shot.camera) || index == shot.frame.beyond) continue;
        shot.describeTo(program_.use().set("uHalfSize", box.halfSize * 1.01F), box);
        queries.try_emplace(index, [&] { shapes.box(); });
    }
    std::set<size_t> hidden;
    for (const auto& [index, query] : queries) {
        if (!query.passed()) hidden.insert(index);
    }
    return hidden;
}

}  // namespace render
