// A solid's hooks, over another host's distance function. The adapter has given that function the names hostDistance
// and hostColour. player::SolidFit sets the uniforms.
uniform mat4 uHostFromObject = mat4(1);
uniform float uUnitsPerHostDistance = 1.0;
// The height of the ground that is left out, the field's slope over it, and the least step there.
uniform vec3 uGround = vec3(-1e9, 1, 0);

vec3 pointInHost(vec3 p) { return (uHostFromObject * vec4(p, 1.0)).xyz; }

// Where the ground is the nearest surface, a ray steps on past it.
float sdf(vec3 p) {
    float dist = hostDistance(pointInHost(p)) * uUnitsPerHostDistance, above = p.y - uGround.x;
    dist = isnan(dist) ? 0.1 : dist;
    return max(dist >= 0.9 * uGround.y * above ? max(dist, uGround.z + detailSize) : dist, -above);
}

// Glazes for the parts that a raymarcher tells apart by number.
vec3 glaze(float label) {
    const vec3 GLAZES[5] = vec3[](vec3(0.4, 0.16, 0.05), vec3(0.03, 0.15, 0.2), vec3(0.5, 0.43, 0.3), vec3(0.26, 0.03, 0.03), vec3(0.09, 0.16, 0.06));
    vec3 colour = vec3(0);
    for (int i = 0; i < 5; ++i) colour += GLAZES[i] * max(1.0 - abs(mod(label - float(i) + 2.5, 5.0) - 2.5), 0.0);
    return colour;
}

// hostColour has a colour where its last part is 1, and otherwise a label in its first.
Material material(vec3 p) {
    vec4 given = hostColour(pointInHost(p));
    given.rgb = mix(clamp(given.rgb, -1e4, 1e4), vec3(0.5), isnan(given.rgb));
    vec3 colour = 0.02 + 0.5 * clamp(given.rgb, 0.0, 1.0);
    return Material(given.a > 0.5 ? colour : glaze(given.r), 0.35, 0.0, vec3(0));
}
