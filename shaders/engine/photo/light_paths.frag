// One step of light tracing, for the spotlights' caustics: the paths that first meet a glass or a polished surface. Each
// later scattering is connected to the camera by a shadow ray, and splat.vert adds it to its pixel.
#include "lights.glsl"
#include "path.glsl"

uniform int uSpotList;  // A path's mode is its light's number in this list.

void connectToCamera(Path path, Event event, mat3 frame) {
    vec3 way = (uWorldFromView * vec4(pointOnLens(randomPair(path, 4)), 1.0)).xyz - event.point;
    vec3 toEye = normalize(way), to = toEye * frame;
    Lobes lobes = lobesTowards(event, layersOf(event, to.z), -path.direction * frame, to);
    vec3 scattered = lobes.diffuse + (event.material.roughness < SHARP ? vec3(0) : lobes.glossy);

    // The lens's importance is one over the solid angle of a pixel in that direction.
    float cosine = dot(toEye, uWorldFromView[2].xyz);
    bool seen = path.bounces > 0 && event.kind != SCATTERED_IN_GLASS && cosine > 1e-3;
    vec3 light = path.throughput * scattered / (dot(way, way) * uPixelAngle * uPixelAngle * cosine * cosine * cosine);
    shadowLight = vec4(seen ? finite(light) : vec3(0), 0.0);
    shadowOrigin = vec4(event.point, 0.0);
    shadowDirection = vec4(toEye, shadowLight.rgb == vec3(0) ? 0.0 : length(way));
}

void scatter(inout Path path, Event event) {
    Light light = lightAt(uSpotList, path.mode);
    vec3 way = event.point - light.centre;
    path.throughput *= path.bounces == 0 ? spotShare(light, event.point) * dot(way, way) : 1.0;
    path.lightAhead.x = path.bounces == 0 ? brightest(path.throughput) : path.lightAhead.x;

    mat3 frame = frameOf(event, path.direction);
    connectToCamera(path, event, frame);

    vec3 from = -path.direction * frame;
    Layers layers = layersOf(event, from.z);
    vec2 choices = randomPair(path, 2);
    Scattering chosen = sampleScattering(event, layers, from, choices.x, randomPair(path, 3));
    // Here the eye is on the side that the path goes to.
    Layers seen = layersOf(event, chosen.lobe == REFRACTED ? from.z : chosen.to.z);
    path.throughput *= path.bounces == 0 && !chosen.sharp ? vec3(0) : scatteringWeight(event, seen, layers.odds, from, chosen);

    // The roulette compares the throughput with what the light gave it.
    path.throughput /= path.lightAhead.x;
    playRoulette(path, choices.y);
    path.throughput *= path.lightAhead.x;
    path.origin = originAfter(event, chosen);
    path.direction = normalize(frame * chosen.to);
    ++path.bounces;
}

void startAtLight(inout Path path) {
    path = Path(vec3(0), vec3(0), vec3(0), 0, 0, path.started + 1, vec4(0));
    path.mode = int(randomPair(path, 6).x * float(lightCount(uSpotList)));
    Light light = lightAt(uSpotList, path.mode);

    // The cone is widened by the lamp's size. A lamp that is not at the cone's apex shines all round.
    float slope = 1.0 / length(light.second.xyz) + 2.0 * light.size / light.first.w;
    float drop = distance(light.centre, light.first.xyz) < light.size ? dropOfCone(slope * slope / (1.0 + slope * slope)) : 2.0;
    vec2 random = randomPair(path, 0);
    path.direction = basisAbout(normalize(light.second.xyz)) * fromDrop(drop * random.x, random.y);
    path.origin = light.centre + light.size * (basisAbout(path.direction) * vec3(inDisc(randomPair(path, 1)), 1.0));
    path.throughput = ONE_PI * light.colour * 2.0 * ONE_PI * drop;
}

void main() {
    Path path = readPath();
    Event event = readEvent(ivec2(gl_FragCoord.xy));
    shadowLight = shadowOrigin = shadowDirection = vec4(0);

    path.throughput *= event.kind == ESCAPED || (event.kind != PASSED && path.bounces >= uBounces) ? vec3(0) : event.weight;
    if (event.kind == PASSED) {
        path.origin = event.point;
    } else if (goesOn(path)) {
        scatter(path, event);
    }

    if (!goesOn(path)) {
        path.direction = path.throughput = vec3(0);
        if (path.started < uPathsInLane) startAtLight(path);
    }
    writePath(path);
}
