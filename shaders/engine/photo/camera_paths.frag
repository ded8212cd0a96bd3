// One step of the paths from the camera: gathers the light that each has met, samples one light through a shadow ray,
// and scatters. Multiple importance sampling weighs those two ways of finding a light by the power heuristic.
#include "engine/lighting/ambient_model.glsl"
#include "engine/lighting/gobo.glsl"
#include "lights.glsl"
#include "path.glsl"

uniform sampler2D uShadowLights, uVisibility, uSums;
uniform int uRoomLists;    // how many rooms have a list of lights
uniform vec2 uFlamesRoom;  // its middle along Z, and half its length
uniform float uOpenAir;   // 1 if a scattered ray that escapes sees the ambient model's room

// rgb: the light of all the lane's paths. a: how many of them saw nothing. shadowLight.a counts those that saw a panel.
layout(location = 7) out vec4 sum;

// The bits of a path's mode.
const int CAUSTICS_ARE_SPLATTED = 1;  // It began with a lobe that light_paths.frag connects to the camera.
const int LIT_IN_GLASS = 2;           // The spotlights have been sampled from within the glass that it is in.

float powerHeuristic(float density, float other) {
    float ratio = other / max(density, 1e-20);
    return 1.0 / (1.0 + ratio * ratio);
}

// Resampled importance sampling picks one light by what it would give. `ahead` is the nearest light on the ray `along`.
void chooseLight(Event event, vec3 axis, vec3 along, float choice, vec2 random, out LightRay chosen, out LightRay ahead) {
    int list = 0;
    while (list + 1 < uRoomLists && event.point.z < farEndOfRoom(list)) ++list;
    chosen = ahead = LightRay(axis, 1e9, vec3(0), 1.0, SPOT);
    float total = 0.0, chosenWorth = 1.0;
    for (int i = lightCount(list) - 1; i >= 0; --i) {
        LightRay sampled, met;
        raysToLight(lightAt(list, i), event.point, random, along, sampled, met);
        if (met.radiance != vec3(0) && met.metres < ahead.metres) ahead = met;

        float cosine = isMedium(event) ? float(event.kind == SCATTERED || sampled.kind == SPOT) : dot(sampled.direction, axis);
        float worth = max(dot(sampled.radiance, vec3(cosine / sampled.density)), 0.0);
        total += worth;
        float chance = worth / max(total, 1e-30);
        if (choice < chance) {
            chosen = sampled;
            chosenWorth = worth;
        }
        choice = choice < chance ? choice / chance : (choice - chance) / (1.0 - chance);
    }
    chosen.radiance *= total / chosenWorth;
}

void sampleDirectLight(Path path, Event event, Layers layers, mat3 frame, LightRay light) {
    Lobes lobes = lobesTowards(event, layers, -path.direction * frame, light.direction * frame);
    vec2 weights = vec2(powerHeuristic(light.density, layers.odds.x * lobes.densities.x),
                        powerHeuristic(light.density, layers.odds.y * lobes.densities.y));
    bool inGlass = event.kind == SCATTERED_IN_GLASS;
    weights = light.kind == WASH || inGlass ? vec2(1, 0) : weights;
    if (light.kind == SPOT && (path.mode & CAUSTICS_ARE_SPLATTED) != 0)
        weights *= vec2(!inGlass, event.material.roughness >= SHARP);

    shadowLight.rgb = finite(path.throughput * (lobes.diffuse * weights.x + lobes.glossy * weights.y) * light.radiance / light.density);
    shadowOrigin = vec4(event.point, inGlass);
    shadowDirection = vec4(light.direction, shadowLight.rgb == vec3(0) ? 0.0 : light.metres);
}

// The light that the scattered ray will bring if it goes that far, and how far that is.
vec4 lightAhead(Path path, Event event, LightRay light, Scattering chosen, float density) {
    bool inGlass = event.kind == SCATTERED_IN_GLASS;
    float sampledShare = chosen.lobe == REFRACTED || inGlass ? 0.0 : powerHeuristic(light.density, density);
    bool foundElsewhere = (path.mode & LIT_IN_GLASS) != 0 || (chosen.sharp && (path.mode & CAUSTICS_ARE_SPLATTED) != 0);
    // The skylight's mesh gives all of its light to the ray, so the share that sampling has found is taken off again.
    return vec4(light.radiance * (light.kind != SPOT ? -sampledShare : foundElsewhere ? 0.0 : 1.0 - sampledShare), light.metres);
}

void scatter(inout Path path, Event event) {
    mat3 frame = frameOf(event, path.direction);
    vec3 from = -path.direction * frame;
    Layers layers = layersOf(event, from.z);
    vec2 choices = randomPair(path, 2);
    Scattering chosen = sampleScattering(event, layers, from, choices.x, randomPair(path, 3));
    vec3 onwards = normalize(frame * chosen.to);

    LightRay sampled, ahead;
    chooseLight(event, frame[2], onwards, choices.y, randomPair(path, 4), sampled, ahead);
    sampleDirectLight(path, event, layers, frame, sampled);

    bool inGlass = event.kind == SCATTERED_IN_GLASS;
    path.mode |= inGlass ? LIT_IN_GLASS : 0;
    vec2 densities = layers.odds.xy * lobesTowards(event, layers, from, chosen.to).densities;
    path.lightAhead = lightAhead(path, event, ahead, chosen, chosen.lobe == DIFFUSE ? densities.x : densities.y);
    path.mode &= chosen.lobe == REFRACTED ? ~LIT_IN_GLASS : ~0;
    path.mode |= path.bounces == 0 && !chosen.sharp && !inGlass ? CAUSTICS_ARE_SPLATTED : 0;

    path.throughput *= scatteringWeight(event, layers, layers.odds, from, chosen);
    playRoulette(path, randomPair(path, 5).x);
    path.origin = originAfter(event, chosen);
    path.direction = onwards;
    ++path.bounces;
}

void startAtCamera(inout Path path) {
    path = Path(vec3(0), vec3(0), vec3(1), 0, 0, path.started + 1, vec4(0));
    vec2 slope = (floor(gl_FragCoord.xy) + uFirstLane + randomPair(path, 0) - 0.5 * uPixels) * uPixelAngle;
    vec3 lens = pointOnLens(randomPair(path, 1));
    path.origin = (uWorldFromView * vec4(lens, 1.0)).xyz;
    path.direction = normalize(mat3(uWorldFromView) * (uFocus * vec3(slope, -1.0) - lens));
}

void main() {
    ivec2 lane = ivec2(gl_FragCoord.xy);
    Path path = readPath();
    Event event = readEvent(lane);
    vec4 waiting = texelFetch(uShadowLights, lane, 0);
    sum = texelFetch(uSums, lane, 0) + vec4(waiting.rgb * texelFetch(uVisibility, lane, 0).rgb, 0.0);
    shadowLight = vec4(0, 0, 0, waiting.a);
    shadowOrigin = shadowDirection = vec4(0);

    bool escaped = event.kind == ESCAPED, direct = path.bounces == 0;
    float travelled = escaped ? 1e9 : distance(event.point, path.origin);
    vec3 arriving = event.material.emission + (path.lightAhead.w < travelled ? event.weight * path.lightAhead.rgb : vec3(0));
    arriving += escaped && !direct ? uOpenAir * reflectedRoom(path.direction, 0.02) : vec3(0);
    sum += vec4(finite(path.throughput * arriving), escaped && direct ? dot(path.throughput, vec3(1.0 / 3.0)) : 0.0);
    shadowLight.a += direct ? event.isPanel * path.throughput.g : 0.0;

    path.throughput *= escaped || (event.kind != PASSED && path.bounces >= uBounces) ? vec3(0) : event.weight;
    if (event.kind == PASSED) {
        path.origin = event.point;
        path.lightAhead = path.lightAhead.w < travelled ? vec4(0) : path.lightAhead - vec4(0, 0, 0, travelled);
    } else if (goesOn(path)) {
#ifdef GOBO
        if (event.kind == SURFACE && event.index == 0.0 && abs(event.point.z - uFlamesRoom.x) < uFlamesRoom.y)
            sum.rgb += finite(path.throughput * event.material.colour * (1.0 - event.material.metalness) * goboLight(event.point, event.normal));
#endif
        scatter(path, event);
    }

    if (!goesOn(path)) {
        path.direction = path.throughput = vec3(0);
        if (path.started < uPathsInLane) startAtCamera(path);
    }
    writePath(path);
}
