// Signed distances to shapes about the origin: negative inside. The round ones stand on the Y axis.

float circle(vec2 p, float radius) { return length(p) - radius; }

float rectangle(vec2 p, vec2 halfSize) {
    vec2 beyond = abs(p) - halfSize;
    return length(max(beyond, 0.0)) + min(max(beyond.x, beyond.y), 0.0);
}

float segment(vec2 p, vec2 from, vec2 to) {
    vec2 along = to - from;
    return distance(p, from + along * clamp(dot(p - from, along) / dot(along, along), 0.0, 1.0));
}

float sphere(vec3 p, float radius) { return length(p) - radius; }

float box(vec3 p, vec3 halfSize) {
    vec3 beyond = abs(p) - halfSize;
    return length(max(beyond, 0.0)) + min(max(beyond.x, max(beyond.y, beyond.z)), 0.0);
}

float roundedBox(vec3 p, vec3 halfSize, float radius) { return box(p, halfSize - radius) - radius; }

float torus(vec3 p, float ringRadius, float tubeRadius) {
    return circle(vec2(length(p.xz) - ringRadius, p.y), tubeRadius);
}

float cylinder(vec3 p, float radius, float halfHeight) {
    return rectangle(vec2(length(p.xz), p.y), vec2(radius, halfHeight));
}

float capsule(vec3 p, vec3 from, vec3 to, float radius) {
    vec3 along = to - from;
    return distance(p, from + along * clamp(dot(p - from, along) / dot(along, along), 0.0, 1.0)) - radius;
}
