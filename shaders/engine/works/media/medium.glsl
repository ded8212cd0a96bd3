// The light that a medium sends along a ray, and lets through it.
#include "engine/lighting/ambient_model.glsl"
#include "engine/lighting/emissive_lights.glsl"
#include "engine/lighting/lights.glsl"
#include "engine/works/ray.glsl"
#include "defaults.glsl"
#include "grid.glsl"

uniform vec3 uLight;
uniform sampler2D uLightGrid;

struct Passage {
    vec3 transmittance;
    vec3 fromSpotlight;
    vec3 fromElsewhere;
    vec3 means;  // of the distance, the spotlight and the skylight, each weighted by what the eye sees of it
    float steps;
};

const float OPAQUE = 0.02;  // transmittance, summed over the colours
const Passage CLEAR = Passage(vec3(1), vec3(0), vec3(0), vec3(0), 0.0);

// Henyey and Greenstein's phase function, scaled so that even scattering is 1.
float phase(float cosine) {
    float g = clamp(anisotropy(), -0.95, 0.95), spread = 1.0 + g * g - 2.0 * g * cosine;
    return (1.0 - g * g) / (spread * sqrt(spread));
}

// The spotlight's share, as a square root, and the skylight's.
vec4 lightIn(vec3 cell) {
    cell = clamp(cell, 0.0, float(GRID - 1) - 1e-3);
    vec2 within = (cell.xy + 0.5) / vec2(GRID, GRID * GRID);
    vec2 rows = vec2(placeOfSlice(int(cell.z)), placeOfSlice(int(cell.z) + 1)) / float(GRID);
    return mix(textureLod(uLightGrid, within + vec2(0, rows.x), 0.0),
               textureLod(uLightGrid, within + vec2(0, rows.y), 0.0), fract(cell.z));
}

// Beer and Lambert's law, step by step. Each ray's first step is jittered, which prevents banding. A step
// that lands in something dense is taken again in quarters, or that thing's outline would be grainy. If a quarter
// is still opaque, it is quartered once more.
void traverse(inout Passage sum, vec3 from, vec3 direction, float way, float stride, float footprint) {
    vec3 cellsPerUnit = 0.5 * float(GRID) / uHalfSize;
    vec3 spotlight = vec3(0), skylight = vec3(0), rescattered = vec3(0);
    float travelled = 0.0, next = (temporalNoise() + 1e-3) * stride, carefulSteps = 0.0;
    detailSize = max(footprint, 0.25 * stride);

    for (int i = 0; i < 200 && travelled < way && dot(sum.transmittance, vec3(1)) > OPAQUE; ++i) {
        next = min(next, way - travelled + 1e-4 * stride);
        vec3 p = from + (travelled + 0.99 * next) * direction;
        Medium here = medium(p);
        vec4 light = lightIn(p * cellsPerUnit + 0.5 * float(GRID - 1));

        vec3 extinction = max(here.scattering + here.absorption, 0.0);
        float density = dot(extinction, vec3(1.0 / 3.0));
        bool dense = density * stride > 0.25, retaken = dense && next > (density * next > 2.0 ? 0.1 : 0.3) * stride;
        float taken = retaken ? 0.0 : next;
        carefulSteps = retaken ? 4.0 : dense ? max(carefulSteps - 1.0, 1.0) : carefulSteps - 1.0;
        next = carefulSteps > 0.0 ? 0.25 * (retaken ? next : stride) : stride;
        travelled += taken;

        // The lower limit keeps the division accurate where the medium only glows.
        vec3 thickness = max(extinction * taken, 1e-4);
        vec3 stopped = sum.transmittance * (1.0 - exp(-thickness));
        vec3 seenLength = stopped * taken / thickness, scattered = seenLength * here.scattering;
        spotlight += scattered * light.rgb * light.rgb;
        vec3 survival = sqrt(clamp(here.scattering / max(extinction, 1e-6), 0.0, 1.0));  // of many scatterings
        rescattered += scattered * survival * light.rgb;
        skylight += scattered * survival * light.a;
        sum.fromElsewhere += seenLength * here.emission;
        sum.means += seenLength.g * extinction.g * vec3(travelled, light.g * light.g, light.a);
        sum.transmittance -= seenLength * extinction;
        ++sum.steps;
    }

    // Light that has been scattered many times goes deeper, and has forgotten its direction.
    float turn = phase(dot(direction, normalize(uLight - from - 0.5 * way * direction + vec3(0, 1e-9, 0))));
    sum.fromSpotlight += spotlightColour(0) * (0.3 * turn * spotlight + 0.09 * rescattered);
    vec3 glow = emissiveLight(pointInWorld(from + 0.3 * way * direction), -directionInWorld(direction));
    sum.fromElsewhere += 0.8 * skylight * (mix(ambientLight(vec3(0, 1, 0)), ambientLight(vec3(1, 0, 0)), 0.45) + glow);
}
