// Writes an Event into the six textures from which event_input.glsl reads it.
#include "event.glsl"

layout(location = 0) out vec4 eventPoint;
layout(location = 1) out vec4 eventNormal;
layout(location = 2) out vec4 eventColour;
layout(location = 3) out vec4 eventEmission;
layout(location = 4) out vec4 eventWeight;
layout(location = 5) out vec4 eventKind;

// An author's hook may return anything, so a NaN becomes 0 here.
vec4 withinRange(vec4 value, float most) { return mix(clamp(value, 0.0, most), vec4(0), isnan(value)); }

void writeEvent(Event event) {
    Material material = event.material;
    eventPoint = vec4(event.point, event.nearness);
    eventNormal = vec4(event.normal, withinRange(vec4(material.roughness), 1.0).x);
    eventColour = withinRange(vec4(material.colour, material.metalness), 1.0);
    eventEmission = withinRange(vec4(material.emission, event.isPanel), 1e6);
    eventWeight = withinRange(vec4(event.weight, 0.0), 1e6);
    eventKind = vec4(event.kind, event.index, event.anisotropy, event.clearance);
}
