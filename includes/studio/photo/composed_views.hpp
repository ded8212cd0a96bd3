// Stills that are put together from several views: a panorama, and a stereo pair.
#pragma once

#include "gl/target.hpp"
#include "studio/photo/still.hpp"

namespace studio {

/// The frames that are drawn for it: six for a panorama, two for a stereo pair, or else only itself.
std::vector<Still> viewsOf(const Still& frame);

class ComposedViews {
public:
    using DrawView = std::function<const gl::Target&(const Still&)>;

    /// Equirectangular and level, with the camera's heading in the middle.
    const gl::Target& panorama(const Still& frame, const DrawView& drawView);
    /// The left eye's view on the left. The frusta are off-axis, and meet at the lens's focus.
    const gl::Target& stereoPair(const Still& frame, const DrawView& drawView);

private:
    gl::Target panorama_{{{gl::Format::Rgba32F}}};
    gl::Target pair_{{{gl::Format::Bgra8}}};
};

}  // namespace studio
