// What a marched ray writes into its work's layer. A ray that is discarded leaves zeros.
#include "engine/common/view_mode.glsl"
#include "ray.glsl"

layout(location = 0) out vec4 rayLight;  // premultiplied by its coverage, which is in alpha
layout(location = 1) out float rayInverseDepth;

// A NaN becomes black here, before the history or the bloom can spread it.
void writeRay(Ray ray, vec3 light, float coverage, float travelled) {
    vec4 value = vec4(light, coverage);
    rayLight = mix(clamp(value, -1000.0, 1000.0), vec4(0, 0, 0, 1), isnan(value));
    rayInverseDepth = ray.unitsPerMetreDeep / (travelled > 1e-12 ? min(travelled, 1e12) : 1e-12);
}
