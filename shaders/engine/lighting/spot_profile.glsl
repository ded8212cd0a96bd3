// The share of a spotlight's strength that reaches a point. `offAxis` is 0.5 at the edge of its cone, and `depth` is
// metres along its axis.
float spotCone(float offAxis, float depth, float reach) {
    return (1.0 - smoothstep(0.3, 0.5, offAxis)) * (depth > 0.0 ? 1.0 - smoothstep(0.8 * reach, reach, depth) : 0.0);
}

// The falloff is 1 as far as the light's work, so that moving a light does not change the work's exposure.
float spotFalloff(vec3 way, float toWork) { return min(2.0 * toWork * toWork / (toWork * toWork + dot(way, way)), 1.0); }
