// The light that a medium sends along a ray, and lets through it.
#include "grid.glsl"
#include "ray.glsl"
#include "spot.glsl"
#include "surroundings.glsl"

uniform vec3 uLight;
uniform sampler2D uLightGrid;

#ifndef HAS_anisotropy
float anisotropy() { return 0.3; }
#endif

struct Passage {
    vec3 transmittance;
    vec3 fromSpotlight;
    vec3 fromElsewhere;
    vec3 means;  // of the distance, the spotlight and the skylight, each weighted by what the eye sees of it
    float steps;
};

const Passage CLEAR = Passage(vec3(1), vec3(0), vec3(0), vec3(0), 0.0);

// Henyey and Greenstein's phase function, scaled so that even scattering is 1.
float phase(float cosine) {
    float g = clamp(anisotropy(), -0.95, 0.95), spread = 1.0 + g * g - 2.0 * g * cosine;
    return (1.0 - g * g) / (spread * sqrt(spread));
}

// Beer and Lambert's law over equal steps. Each ray samples its steps at another phase, which leaves no slices, and
// reads one of the cells around each sample, which over a ray comes to the same as blending them.
void traverse(inout Passage sum, vec3 from, vec3 direction, float way, float stride, float footprint) {
    float steps = ceil(way / stride), noise = shotNoise();
    stride = way / max(steps, 1.0);
    vec3 cellsPerUnit = 0.5 * float(GRID) / uHalfSize, dither = fract(noise * vec3(7, 13, 29));
    vec3 spotlight = vec3(0), skylight = vec3(0), rescattered = vec3(0);
    detailSize = max(footprint, 0.25 * stride);

    for (float i = 0.0; i < steps && dot(sum.transmittance, vec3(1)) > 0.01; ++i) {
        float travelled = (i + noise) * stride;
        vec3 p = from + travelled * direction;
        Medium here = medium(p);
        dither = fract(dither + vec3(0.8191725, 0.6710436, 0.5497005));
        ivec3 cell = ivec3(clamp(p * cellsPerUnit + dither + 0.5 * float(GRID - 1), 0.0, float(GRID - 1)));
        vec4 light = texelFetch(uLightGrid, texelOfCell(cell), 0);

        vec3 extinction = max(here.scattering + here.absorption, 1e-3);
        vec3 stopped = sum.transmittance * (1.0 - exp(-extinction * stride));
        vec3 seenLength = stopped / extinction, scattered = seenLength * here.scattering;
        spotlight += scattered * light.rgb * light.rgb;
        rescattered += scattered * light.rgb;
        skylight += scattered * light.a;
        sum.fromElsewhere += seenLength * here.emission;
        sum.means += stopped.g * vec3(travelled, light.g * light.g, light.a);
        sum.transmittance -= stopped;
        ++sum.steps;
    }

    // Light that has been scattered many times goes deeper, and has forgotten its direction.
    float turn = phase(dot(direction, normalize(uLight - from - 0.5 * way * direction)));
    sum.fromSpotlight += SPOTLIGHT * (0.6 * turn * spotlight + 0.3 * rescattered);
    sum.fromElsewhere += skylight * mix(ambientLight(vec3(0, 1, 0)), ambientLight(vec3(1, 0, 0)), 0.45);
}
