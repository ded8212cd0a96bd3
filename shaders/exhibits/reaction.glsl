#pragma title "Reaction and Diffusion"
#pragma about "Two chemicals spread and feed on each other, and each frame is grown from the last."
#pragma aspect 1.5
#pragma period 20
#pragma buffer react rows 120 rounds 4
#pragma channel 0 react nearest
#include "lib/colour.glsl"
#include "lib/easing.glsl"

uniform float feed = 0.046;   // [0.037, 0.05] Feed rate
uniform float kill = 0.0608;  // [0.0606, 0.0625] Kill rate
uniform int petals = 8;       // [4, 16] Petals of the seed
uniform float relief = 1.0;   // [0.2, 2] Depth of the relief

const float PERIOD = 20.0, FADE = 2.0;  // seconds

// The buffer holds one quarter of the picture, and mirrors make the rest. Each texel has the food, the culture that
// eats it, how long the culture has lived there, and the seed.
vec4 stateAt(ivec2 texel) { return texelFetch(iChannel0, clamp(texel, ivec2(0), textureSize(iChannel0, 0) - 1), 0); }

// A medallion and four corners in fine lines, as on a book's cover. The picture's top edge is at 1.
float seed(vec2 p) {
    float radius = length(p), wave = cos(float(petals) * atan(p.x, p.y + 1e-9));
    float rosette = min(abs(radius - 0.07), abs(radius - 0.3 - 0.035 * wave) * 0.8);
    float garland = abs(radius - 0.62 + 0.06 * wave) * 0.8;
    vec2 fromCorner = vec2(iResolution.x / iResolution.y, 1) - p;
    float corner = abs(length(fromCorner) - 0.4 - 0.03 * cos(16.0 * atan(fromCorner.x, fromCorner.y + 1e-9))) * 0.8;
    float pendant = abs(distance(p, vec2(1.08, 0)) - 0.07);
    return fadeOut(0.0, 0.034, min(min(rosette, garland), min(corner, pendant)));
}

// Gray and Scott's model.
void react(out vec4 state, in vec2 position) {
    ivec2 texel = ivec2(position);
    const ivec2 X = ivec2(1, 0), Y = ivec2(0, 1);
    state = stateAt(texel);
    // Without the corners, the pattern would line up with the grid.
    vec4 sides = stateAt(texel + X) + stateAt(texel - X) + stateAt(texel + Y) + stateAt(texel - Y);
    vec4 corners = stateAt(texel + X + Y) + stateAt(texel + X - Y) + stateAt(texel - X + Y) + stateAt(texel - X - Y);
    vec2 spread = vec2(0.5, 0.25) * (0.2 * sides + 0.05 * corners - state).xy;

    vec2 p = position / iResolution.y;
    // The culture dies sooner towards the edges, so the lace thins out there.
    float death = kill + 0.003 * smoothstep(0.75, 1.4, length(p));
    float eaten = state.x * state.y * state.y;
    state.xy += 1.9 * (spread + vec2(feed * (1.0 - state.x) - eaten, eaten - (feed + death) * state.y));
    state.xy = clamp(state.xy, 0.0, 1.0);
    state.z += step(0.1, state.y) / 240.0;

    if (iFrame == 0) {
        float sown = seed(p);
        state = vec4(1.0 - 0.6 * sown, 0.36 * sown, 0, 0.36 * sown);
    }
}

// A cubic B-spline's weights for four texels in a row, and their slopes.
vec4 splineWeights(float t) {
    float s = 1.0 - t;
    return vec4(s * s * s, 4.0 + t * t * (3.0 * t - 6.0), 4.0 + s * s * (3.0 * s - 6.0), t * t * t) / 6.0;
}

vec4 splineSlopes(float t) {
    float s = 1.0 - t;
    return 0.5 * vec4(-s * s, t * (3.0 * t - 4.0), s * (4.0 - 3.0 * s), t * t);
}

// The state between texels, with its slopes. They are smooth, so the picture stays sharp however large it is.
vec4 smoothState(vec2 at, out vec4 slopeX, out vec4 slopeY) {
    ivec2 first = ivec2(floor(at - 0.5)) - 1;
    vec2 t = fract(at - 0.5);
    mat4 rows, rowSlopes;
    for (int y = 0; y < 4; ++y) {
        mat4 row;
        for (int x = 0; x < 4; ++x) row[x] = stateAt(max(first + ivec2(x, y), -1 - first - ivec2(x, y)));
        rows[y] = row * splineWeights(t.x);
        rowSlopes[y] = row * splineSlopes(t.x);
    }
    slopeX = rowSlopes * splineWeights(t.y);
    slopeY = rows * splineSlopes(t.y);
    return rows * splineWeights(t.y);
}

void mainImage(out vec4 colour, in vec2 position) {
    vec2 p = (2.0 * position - iResolution.xy) / iResolution.y;
    float rows = iChannelResolution[0].y, pixel = 2.0 * rows / iResolution.y;
    vec4 slopeX, slopeY, state = smoothState(abs(p) * rows, slopeX, slopeY);

    // At the end the culture melts back to its seed, from the outside in, so that the new start has no jump.
    float melted = smoothstep(0.0, 0.55, (iTime - PERIOD) / FADE + 0.6 + 0.4 * min(length(p) / 1.8, 1.0));
    vec4 shown = vec4(0, 1.0 - melted, 0, melted);
    float culture = dot(state, shown), age = state.z * (1.0 - melted);
    float hunger = mix(1.0 - state.x, state.w / 0.6, melted);
    vec2 slope = vec2(dot(slopeX, shown), dot(slopeY, shown)) * sign(p);

    const float SHORE = 0.19;
    vec3 light = normalize(vec3(vec2(-0.6, 0.8) - 0.25 * p, 0.9));
    float height = max(culture - SHORE, 0.0), outwards = length(p);
    vec3 normal = normalize(vec3(-slope * relief * 3.0 / sqrt(height + 0.015), 1));
    float facing = dot(reflect(vec3(0, 0, -1), normal), light);

    // The culture is polished gold, paler where it is young. It mirrors a lamp, and a fainter light opposite.
    vec3 metal = mix(vec3(1, 0.76, 0.42), vec3(1, 0.55, 0.14), smoothstep(0.0, 1.5, age));
    vec3 gold = metal * (0.13 * metal + 0.55 * smoothstep(0.35, 0.9, facing) + 3.2 * smoothstep(0.82, 0.98, facing) +
                         0.8 * fadeOut(-0.8, 0.0, facing) * normal.z * metal);
    gold *= (0.4 + 0.6 * smoothstep(0.0, 0.06, height)) * mix(1.25, 0.3, smoothstep(0.3, 1.8, outwards));

    // Where the food has been eaten, green enamel shows through the black lacquer.
    vec3 enamel = mix(vec3(0.004, 0.2, 0.11), vec3(0.001, 0.045, 0.035), smoothstep(0.1, 0.95, outwards));
    enamel = mix(enamel, vec3(0.002, 0.008, 0.012), smoothstep(0.8, 1.6, outwards));
    vec3 ground = enamel * (0.25 + 0.75 * smoothstep(0.0, 0.4, hunger));
    ground *= 1.0 - 0.92 * smoothstep(0.06, 0.26, culture + 1.6 * relief * dot(slope, light.xy));

    float cover = smoothstep(-0.7, 0.7, (culture - SHORE) / (length(slope) * pixel + 1e-5));
    colour = vec4(displayFromLinear(filmic(mix(ground, gold, cover))), 1);
}
