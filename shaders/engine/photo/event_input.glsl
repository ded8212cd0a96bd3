// Reads the Event that event_output.glsl has written.
#include "engine/lighting/material.glsl"
#include "event.glsl"

uniform sampler2D uEventPoints, uEventNormals, uEventColours, uEventEmissions, uEventWeights, uEventKinds;

Event readEvent(ivec2 lane) {
    vec4 point = texelFetch(uEventPoints, lane, 0), normal = texelFetch(uEventNormals, lane, 0);
    vec4 colour = texelFetch(uEventColours, lane, 0), emission = texelFetch(uEventEmissions, lane, 0);
    vec4 kind = texelFetch(uEventKinds, lane, 0);
    return Event(kind.x, point.w, point.xyz, kind.w, normal.xyz, Material(colour.rgb, normal.w, colour.a, emission.rgb),
                 texelFetch(uEventWeights, lane, 0).rgb, kind.y, kind.z, emission.a);
}
