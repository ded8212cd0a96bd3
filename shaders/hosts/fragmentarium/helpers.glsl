// Stand-ins for Fragmentarium's MathUtils, Complex, QuilezLib and noise files, under the names that its works call.
#include "hosts/noise.glsl"
#include "hosts/rotation.glsl"

const float FLT_MAX = 3.402823e38;
const float FLT_MIN = 1.175495e-38;

// Its angles are in degrees, and its matrices turn clockwise.
mat3 rotationMatrix3(vec3 axis, float angle) { return hostRotation(axis, -radians(angle)); }
mat4 rotationMatrix(vec3 axis, float angle) { return mat4(rotationMatrix3(axis, angle)); }
mat3 rotationMatrixXYZ(vec3 angles) {
    mat3 axes = mat3(1);
    return rotationMatrix3(axes[0], angles.x) * rotationMatrix3(axes[1], angles.y) * rotationMatrix3(axes[2], angles.z);
}
mat4 translate(vec3 offset) { return mat4(vec4(1, 0, 0, 0), vec4(0, 1, 0, 0), vec4(0, 0, 1, 0), vec4(offset, 1)); }
mat4 scale4(float factor) { return mat4(mat3(factor)); }

float rand(vec2 seed) { return hostSineHash(dot(seed, vec2(12.9898, 78.233)), 43758.5453); }
float rand(float seed) { return rand(vec2(0, seed)); }
float rand(vec3 seed) { return rand(seed.xy + 1.37 * seed.z); }
vec2 rand2(vec2 seed) { return vec2(rand(seed), rand(seed.yx + 0.5)); }

float snoise(vec2 p) { return hostSimplexNoise(vec4(p, 0, 0), 2); }
float snoise(vec3 p) { return hostSimplexNoise(vec4(p, 0), 3); }
float snoise(vec4 p) { return hostSimplexNoise(p, 4); }
float cnoise(vec2 p) { return hostPerlinNoise(vec4(p, 0, 0), 2); }
float cnoise(vec3 p) { return hostPerlinNoise(vec4(p, 0), 3); }
float cnoise(vec4 p) { return hostPerlinNoise(p, 4); }

// Complex numbers.
vec2 cConj(vec2 z) { return z * vec2(1, -1); }
vec2 cMul(vec2 a, vec2 b) { return a.x * b + a.y * vec2(-b.y, b.x); }
vec2 cSqr(vec2 z) { return cMul(z, z); }
vec2 cInverse(vec2 z) { return cConj(z) / dot(z, z); }
vec2 cDiv(vec2 a, vec2 b) { return cMul(a, cInverse(b)); }
vec2 cExp(vec2 z) { return exp(z.x) * vec2(cos(z.y), sin(z.y)); }
vec2 cLog(vec2 z) { return vec2(log(length(z)), atan(z.y, z.x + 1e-30)); }
vec2 cPower(vec2 z, float power) { return cExp(power * cLog(z)); }
vec2 cPower(vec2 z, vec2 power) { return cExp(cMul(power, cLog(z))); }
vec2 cSqrt(vec2 z) { return cPower(z, 0.5); }
vec2 cSin(vec2 z) { return vec2(sin(z.x) * cosh(z.y), cos(z.x) * sinh(z.y)); }
vec2 cCos(vec2 z) { return vec2(cos(z.x) * cosh(z.y), -sin(z.x) * sinh(z.y)); }
vec2 cTan(vec2 z) { return cDiv(cSin(z), cCos(z)); }

// Shapes.
float maxcomp(vec3 v) { return max(max(v.x, v.y), v.z); }
float sdSphere(vec3 p, float radius) { return length(p) - radius; }
float udBox(vec3 p, vec3 halfSize) { return distance(p, clamp(p, -halfSize, halfSize)); }
float udRoundBox(vec3 p, vec3 halfSize, float radius) { return udBox(p, halfSize) - radius; }
float sdToBox(vec3 p, vec3 halfSize) { return udBox(p, halfSize) + min(maxcomp(abs(p) - halfSize), 0.0); }
float sdTorus(vec3 p, vec2 radii) { return distance(vec2(length(p.xz), p.y), vec2(radii.x, 0)) - radii.y; }
float sdCylinder(vec3 p, vec3 axisAndRadius) { return distance(p.xz, axisAndRadius.xy) - axisAndRadius.z; }
float sdCone(vec3 p, vec2 slope) { return slope.x * length(p.xy) + slope.y * p.z; }
float sdPlane(vec3 p, vec4 plane) { return dot(vec4(p, 1), plane); }
float opU(float a, float b) { return min(a, b); }
float opS(float removed, float kept) { return max(kept, -removed); }
float opI(float a, float b) { return max(a, b); }
float length4(vec2 p) { return sqrt(length(p * p)); }
float length8(vec2 p) { return sqrt(length4(p * p)); }
float sdTorus88(vec3 p, vec2 radii) { return length8(vec2(length8(p.xz) - radii.x, p.y)) - radii.y; }
float udHexPrism(vec3 p, vec2 size) { return max(abs(p.z) - size.y, max(abs(p.x) + abs(p.y) / sqrt(3.0), abs(p.y) * 2.0 / sqrt(3.0)) - size.x); }
