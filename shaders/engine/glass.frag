// Glass: a lit surface that reflects by Fresnel's law and refracts by Snell's, with the medium marched inside.
#include "beyond_glass.glsl"
#include "change.glsl"
#include "medium.glsl"
#include "reflectance.glsl"
#include "surface.glsl"
#include "view.glsl"

uniform int uChange;
out vec4 fragment;

#ifndef HAS_refractiveIndex
float refractiveIndex() { return 1.5; }
#endif

vec3 inWorld(vec3 p) { return (uWorldFromObject * vec4(p, 1.0)).xyz; }

// From inside. The least step grows, since a ray may run along just under the surface. The step that breaks through
// is then cut to where the distances at its ends put the surface.
float distanceOut(vec3 p, vec3 direction, float footprint) {
    float travelled = 0.0, depth = footprint;
    detailSize = footprint;
    for (float i = 1.0; i < 40.0; ++i) {
        float stride = max(1.2 * depth, 0.01 * i * uHalfSize.y);
        float nextDepth = -boxedSdf(p + (travelled + stride) * direction);
        travelled += nextDepth < 0.0 ? stride * depth / (depth - nextDepth) : stride;
        if (nextDepth < 0.0) break;
        depth = nextDepth;
    }
    return travelled;
}

// Follows a ray until it leaves. One that the surface keeps in is followed twice more, and then let go.
void passThrough(inout Passage sum, inout vec3 p, inout vec3 direction, float index, float footprint) {
    for (int leg = uZero; leg < 3; ++leg) {
        float way = distanceOut(p, direction, footprint);
        traverse(sum, p, direction, way, uHalfSize.y / (leg == 0 ? 22.0 : 10.0), footprint);
        p += way * direction;
        vec3 inwards = -normalAt(p, footprint), leaving = refract(direction, inwards, index);
        bool leaves = leaving != vec3(0);
        direction = leaves ? leaving : reflect(direction, inwards);
        if (leaves) break;
        p += 2.0 * footprint * inwards;
    }
}

void main() {
    Ray ray = rayAt(gl_FragCoord.xy);
    vec2 span = visibleSpan(ray);
    if (span.x >= span.y) discard;
    float steps, travelled = march(ray, span.x, span.y, steps);
    if (travelled >= span.y) discard;

    vec3 p = ray.origin + travelled * ray.direction;
    float footprint = max(uPixelAngle * travelled, 3e-4 * uHalfSize.y), index = refractiveIndex();
    bool submerged = travelled < uNear * ray.unitsPerMetreDeep + footprint;
    vec3 normal = submerged ? -ray.direction : normalAt(p, footprint);
    Material surface = material(p);
    vec3 headOn = vec3((index - 1.0) * (index - 1.0) / ((index + 1.0) * (index + 1.0)));
    vec3 mirrored = submerged ? vec3(0) : fresnel(headOn, -dot(normal, ray.direction));
    // A rough surface scatters some of the light that would have gone in.
    float frost = submerged ? 0.0 : 0.25 * surface.roughness;

    vec3 toLight = normalize(uLight - p);
    float lit = dot(normal, toLight) > 0.0 && !submerged ? lightPastOthers(inSpot(inWorld(p))) : 0.0;
    vec3 arriving = SPOTLIGHT * lit * dot(normal, toLight);
    vec3 glint = highlight(normal, -ray.direction, toLight, headOn, surface.roughness) * arriving;
    vec3 reflection = roomAlong(inWorld(p), toWorld(reflect(ray.direction, normal)));

    Passage sum = CLEAR;
    vec3 exit = p - 2.0 * footprint * normal, onwards = refract(ray.direction, normal, 1.0 / index);
    passThrough(sum, exit, onwards, index, footprint);
    vec4 beyond = sceneAlong(inWorld(exit), toWorld(onwards));

    vec3 entering = (1.0 - mirrored) * (1.0 - frost), transmitted = entering * sum.transmittance * beyond.rgb;
    vec3 ambient = mirrored * reflection + frost * surface.colour * ambientLight(toWorld(normal)) + surface.emission;
    vec3 diffuse = frost * surface.colour * arriving + entering * sum.fromSpotlight;
    Shading shading = Shading(diffuse, glint, ambient + entering * sum.fromElsewhere + transmitted, toWorld(normal),
                              1.0, lit, travelled * uMetresPerUnit, steps + sum.steps);
    fragment = vec4(viewed(shading), max(changeIn(beyond.a), alphaFor(uChange)));
    gl_FragDepth = depthAlong(ray, travelled);
}
