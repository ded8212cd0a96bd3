// How far a point is from a solid's surface, as fine as an eye there would see it.
uniform vec3 uPoint, uHalfSize;
uniform int uZero;
out vec4 fragment;

void main() {
    // A distance field need not be right outside its box, so it is asked at the box's nearest point.
    vec3 inBox = clamp(uPoint, -uHalfSize, uHalfSize);
    float outside = distance(uPoint, inBox), room = uHalfSize.y;
    for (int i = uZero; i < 3; ++i) {
        detailSize = max(0.002 * room, 1e-8 * uHalfSize.y);
        room = length(vec2(outside, max(sdf(inBox), 0.0)));
    }
    fragment = vec4(0, 0, 0, room);
}
