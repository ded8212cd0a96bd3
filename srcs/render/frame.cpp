#include "render/frame.hpp"

namespace render {

Frame Frame::of(const scene::Gallery& gallery) {
    Frame frame;
    for (const scene::Exhibit& exhibit : gallery.exhibits) frame.tunings.push_back(exhibit.tuning);
    return frame;
}

}  // namespace render
