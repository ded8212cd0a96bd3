// A work's proxy box, about the origin of the work's own space.
uniform mat4 uWorldFromObject;
uniform vec3 uHalfSize;
uniform float uMetresPerUnit;
uniform int uZero = 0;  // A loop that starts from it is not unrolled, which keeps compiling quick.

vec3 pointInWorld(vec3 p) { return (uWorldFromObject * vec4(p, 1.0)).xyz; }
vec3 directionInWorld(vec3 direction) { return mat3(uWorldFromObject) * direction / uMetresPerUnit; }

// Where a line enters and leaves the box between two corners. It misses when x > y.
vec2 spanBetween(vec3 origin, vec3 direction, vec3 low, vec3 high) {
    vec3 perUnit = 1.0 / (direction + vec3(equal(direction, vec3(0))) * 1e-12);
    vec3 toLow = (low - origin) * perUnit, toHigh = (high - origin) * perUnit;
    vec3 entry = min(toLow, toHigh), exit = max(toLow, toHigh);
    return vec2(max(entry.x, max(entry.y, entry.z)), min(exit.x, min(exit.y, exit.z)));
}

vec2 spanInBox(vec3 origin, vec3 direction, vec3 halfSize) { return spanBetween(origin, direction, -halfSize, halfSize); }
