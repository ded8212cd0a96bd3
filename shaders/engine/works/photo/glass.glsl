// Which side of a glass's surface a ray starts on.
#include "surface.glsl"

// -1 inside. It also shrinks the box a little, so that a ray which leaves downwards is still above the plinth.
float sideOfGlass(PhotoRay ray) {
    boxInset = 3.0 * uDetailAngle * (length(uEye) + length(uHalfSize));
    detailSize = detailAt(ray.origin);
    return ray.start == 0.0 && boxedSdf(ray.origin) < 0.0 ? -1.0 : 1.0;
}
