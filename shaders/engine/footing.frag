// What a visitor in a window's world must know: the way out of the nearest surface, and the drop to the ground.
uniform vec3 uPoint;
uniform float uMetresPerUnit;
uniform int uZero;
out vec4 fragment;

void main() {
    detailSize = 0.01 / uMetresPerUnit;
    vec3 slope = vec3(0);
    float clearance = 0.0, drop = 0.0;
    for (int i = uZero; i < 4; ++i) {
        vec3 corner = vec3(ivec3(9, 12, 10) >> i & 1) * 2.0 - 1.0;
        float room = worldSdf(uPoint + corner * detailSize);
        slope += corner * room;
        clearance += 0.25 * room;
    }
    // Beside a wall, or in a cautious field, the steps would be too short to get down. So they have a least length
    // until one lands underground, and then they close in on the surface.
    bool landed = false;
    for (int i = uZero; i < 48; ++i) {
        float room = worldSdf(uPoint - vec3(0, drop, 0));
        landed = landed || room <= 0.0;
        drop += landed ? room : max(room, 0.08 / uMetresPerUnit);
    }
    fragment = gl_FragCoord.x < 1.0 ? vec4(normalize(slope + vec3(0, 1e-9, 0)), clearance) : vec4(min(drop, 1e6));
}
