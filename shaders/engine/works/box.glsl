// A work's proxy box, about the origin of the work's own space.
uniform mat4 uWorldFromObject;
uniform vec3 uHalfSize;
uniform float uMetresPerUnit;
uniform int uZero = 0;  // A loop that starts from it is not unrolled, which keeps compiling quick.

vec3 pointInWorld(vec3 p) { return (uWorldFromObject * vec4(p, 1.0)).xyz; }
vec3 directionInWorld(vec3 direction) { return mat3(uWorldFromObject) * direction / uMetresPerUnit; }

// Where a line enters and leaves a box about the origin. It misses when x > y.
vec2 spanInBox(vec3 origin, vec3 direction, vec3 halfSize) {
    vec3 perUnit = 1.0 / (direction + vec3(equal(direction, vec3(0))) * 1e-12);
    vec3 middle = -origin * perUnit, reach = halfSize * abs(perUnit);
    vec3 entry = middle - reach, exit = middle + reach;
    return vec2(max(entry.x, max(entry.y, entry.z)), min(exit.x, min(exit.y, exit.z)));
}
