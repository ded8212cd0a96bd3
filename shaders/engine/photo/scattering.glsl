// How an Event scatters light: a diffuse lobe (a medium's phase function), a GGX lobe, and a glass's refraction.
// Together they lose no energy: Turquin's factor gives back what the GGX lobe masks, and the diffuse lobe gets the rest.
#include "event_input.glsl"
#include "microfacets.glsl"

uniform sampler2D uAlbedoTable;

// Below this roughness, a spotlight's reflection is a caustic, which the paths from the light find far better.
const float SHARP = 0.34;
const int DIFFUSE = 0, GLOSSY_LOBE = 1, REFRACTED = 2;

struct Layers {
    vec3 diffuse;
    vec3 f0, f90;
    float refracted;
    vec3 odds;  // of choosing each lobe
};

bool isMedium(Event event) { return event.kind >= SCATTERED; }

// Fresnel's equations, for unpolarised light.
float dielectricReflectance(float cosine, float index) {
    float beyond = sqrt(max(1.0 - (1.0 - cosine * cosine) / (index * index), 0.0));
    vec2 amplitude = vec2((cosine - index * beyond) / (cosine + index * beyond), (index * cosine - beyond) / (index * cosine + beyond));
    return 0.5 * dot(amplitude, amplitude);
}

// As they are seen from an eye at that cosine.
Layers layersOf(Event event, float cosine) {
    Material material = event.material;
    cosine = clamp(cosine, 1e-4, 1.0);
    vec2 at = (vec2(sqrt(cosine), material.roughness) * (ALBEDO_TABLE_SIDE - 1.0) + 0.5) / ALBEDO_TABLE_SIDE;
    vec2 albedo = textureLod(uAlbedoTable, at, 0.0).xy;
    float masked = 1.0 / (albedo.x + albedo.y) - 1.0, roughness2 = material.roughness * material.roughness;

    // The varnish fades out towards a roughness of 1, which is chalk.
    float varnish = (1.0 - roughness2 * roughness2) * (1.0 + 0.04 * masked), paint = 1.0 - material.metalness;
    vec3 metal = material.metalness * (1.0 + material.colour * masked);
    Layers layers = Layers(paint * material.colour * (1.0 - varnish * (0.04 * albedo.x + albedo.y)),
                           paint * varnish * 0.04 + metal * material.colour, paint * varnish + metal, 0.0, vec3(0));
    if (event.index > 0.0) {
        // As in the walk, a rough glass scatters some of the light that would have gone in.
        float mirrored = dielectricReflectance(cosine, event.index), frost = 0.25 * material.roughness;
        layers = Layers((1.0 - mirrored) * frost * material.colour, vec3(mirrored * (1.0 + masked)),
                        vec3(mirrored * (1.0 + masked)), (1.0 - mirrored) * (1.0 - frost), vec3(0));
    }
    vec3 odds = vec3(dot(layers.diffuse, vec3(1)), dot(layers.f0 * albedo.x + layers.f90 * albedo.y, vec3(1)), 3.0 * layers.refracted);
    layers.odds = odds / max(odds.x + odds.y + odds.z, 1e-20);
    if (isMedium(event)) layers = Layers(vec3(1), vec3(0), vec3(0), 0.0, vec3(1, 0, 0));
    return layers;
}

// The frame in which an event scatters: Z is its normal, or in a medium the way that the ray was going. A shading normal
// that faces away from the ray is bent until it no longer does.
mat3 frameOf(Event event, vec3 direction) {
    vec3 normal = normalize(event.normal - direction * max(dot(event.normal, direction) + 1e-3, 0.0));
    return basisAbout(isMedium(event) ? direction : normal);
}

float henyeyGreenstein(float cosine, float g) {
    float spread = 1.0 + g * g - 2.0 * g * cosine;
    return (1.0 - g * g) / (4.0 * ONE_PI * spread * sqrt(spread));
}

struct Lobes {
    vec3 diffuse, glossy;  // each times the cosine at `to`
    vec2 densities;        // with which each lobe, once chosen, would have sampled `to`
};

Lobes lobesTowards(Event event, Layers layers, vec3 from, vec3 to) {
    float alpha = alphaOf(event.material.roughness);
    vec3 halfway = normalize(from + to + vec3(0, 0, 1e-9));
    vec2 densities = vec2(max(to.z, 0.0) / ONE_PI, to.z > 0.0 ? reflectionDensity(from, halfway, alpha) : 0.0);
    densities = isMedium(event) ? vec2(henyeyGreenstein(to.z, event.anisotropy), 0.0) : densities;
    vec3 reflectance = mix(layers.f0, layers.f90, schlickWeight(dot(from, halfway)));
    return Lobes(layers.diffuse * densities.x, reflectance * densities.y * unmaskedShare(from, to, alpha), densities);
}

struct Scattering {
    int lobe;
    vec3 to;
    bool sharp;
};

Scattering sampleScattering(Event event, Layers layers, vec3 from, float choice, vec2 random) {
    int lobe = choice < layers.odds.x ? DIFFUSE : choice < 1.0 - layers.odds.z ? GLOSSY_LOBE : REFRACTED;
    float g = event.anisotropy, ratio = (1.0 - g * g) / (1.0 + g - 2.0 * g * random.x);
    float phaseDrop = abs(g) < 0.01 ? 2.0 * random.x : 1.0 - (1.0 + g * g - ratio * ratio) / (2.0 * g);
    vec3 diffuse = fromDrop(isMedium(event) ? phaseDrop : 1.0 - sqrt(1.0 - random.x), random.y);
    vec3 glossy = reflect(-from, visibleNormal(from, alphaOf(event.material.roughness), random));
    vec3 to = lobe == DIFFUSE ? diffuse : lobe == GLOSSY_LOBE ? glossy : refract(-from, vec3(0, 0, 1), 1.0 / event.index);
    return Scattering(lobe, to, lobe == REFRACTED || (lobe == GLOSSY_LOBE && event.material.roughness < SHARP));
}

// The factor for a path's throughput. `odds` are those by which the lobe was chosen.
vec3 scatteringWeight(Event event, Layers layers, vec3 odds, vec3 from, Scattering chosen) {
    vec3 reflectance = mix(layers.f0, layers.f90, schlickWeight(dot(from, normalize(from + chosen.to + vec3(0, 0, 1e-9)))));
    vec3 glossy = reflectance * unmaskedShare(from, chosen.to, alphaOf(event.material.roughness));
    vec3 share = chosen.lobe == DIFFUSE ? layers.diffuse : chosen.lobe == GLOSSY_LOBE ? glossy : vec3(layers.refracted);
    float chance = chosen.lobe == DIFFUSE ? odds.x : chosen.lobe == GLOSSY_LOBE ? odds.y : odds.z;
    return chance > 0.0 ? share / chance : vec3(0);
}

vec3 originAfter(Event event, Scattering chosen) {
    return event.point - (chosen.lobe == REFRACTED ? 2.0 * event.clearance : 0.0) * event.normal;
}
