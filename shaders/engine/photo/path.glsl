// The state that each lane keeps from one wave to the next, and the camera. When a lane's path ends, its next one starts
// in the same wave, so lanes stay busy however much the lengths of paths differ.
#include "random.glsl"
#include "rays.glsl"
#include "scattering.glsl"

uniform sampler2D uThroughputs, uLightsAhead;
uniform int uPathsInLane, uBounces;
uniform vec2 uFirstLane;
uniform mat4 uWorldFromView;
uniform vec2 uPixels;
uniform float uPixelAngle, uLensRadius, uFocus;

layout(location = 0) out vec4 nextOrigin;      // w: the scatterings so far
layout(location = 1) out vec4 nextDirection;   // w: the path's mode
layout(location = 2) out vec4 nextThroughput;  // w: the paths that this lane has started
layout(location = 3) out vec4 nextLightAhead;
layout(location = 4) out vec4 shadowOrigin;
layout(location = 5) out vec4 shadowDirection;
layout(location = 6) out vec4 shadowLight;  // what the shadow ray brings if nothing stops it

struct Path {
    vec3 origin, direction, throughput;
    int bounces, mode, started;
    vec4 lightAhead;
};

Path readPath() {
    ivec2 lane = ivec2(gl_FragCoord.xy);
    vec4 origin = rayOrigin(), direction = rayDirection(), throughput = texelFetch(uThroughputs, lane, 0);
    return Path(origin.xyz, direction.xyz, throughput.rgb, int(origin.w), int(direction.w), int(throughput.w),
                texelFetch(uLightsAhead, lane, 0));
}

void writePath(Path path) {
    nextOrigin = vec4(path.origin, path.bounces);
    nextDirection = vec4(path.direction, path.mode);
    nextThroughput = vec4(path.throughput, path.started);
    nextLightAhead = path.lightAhead;
}

float brightest(vec3 colour) { return max(colour.r, max(colour.g, colour.b)); }
vec3 finite(vec3 value) { return all(lessThan(abs(value), vec3(1e20))) ? value : vec3(0); }

bool goesOn(Path path) {
    return brightest(finite(path.throughput)) > 0.0 && finite(path.direction) != vec3(0) && finite(path.origin) == path.origin;
}

// Each `use` at each scattering of a pixel's paths has a sequence of its own.
vec2 randomPair(Path path, int use) {
    uvec2 pixel = uvec2(gl_FragCoord.xy + uFirstLane);
    return sobolPoint(uint(path.started - 1), hashed(pixel.x + (pixel.y << 16u)) + uint(8 * path.bounces + use));
}

// Russian roulette ends dim paths, and brightens the survivors to make up for them.
void playRoulette(inout Path path, float random) {
    float survival = min(2.5 * brightest(path.throughput), 1.0);
    path.throughput = random < survival ? path.throughput / survival : vec3(0);
}

vec3 pointOnLens(vec2 random) { return vec3(uLensRadius * inDisc(random), 0.0); }
