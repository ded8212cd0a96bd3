// Adds one face of a cube map to an equirectangular picture. The faces overlap and fade into each other, since each has
// bloom and refraction of its own.
uniform sampler2D uFace;
uniform mat4 uFaceFromPanorama;
uniform vec2 uRadiansPerPixel;
uniform float uSlope;  // half the face's side, one unit ahead
out vec4 fragment;

const float PI = 3.14159265;

void main() {
    vec2 angles = gl_FragCoord.xy * uRadiansPerPixel - vec2(PI, 0.5 * PI);
    vec3 ahead = vec3(sin(angles.x) * cos(angles.y), sin(angles.y), -cos(angles.x) * cos(angles.y));
    vec3 inFace = mat3(uFaceFromPanorama) * ahead, along = abs(inFace);

    // The weight of the face that lies along each axis. It falls to 0 at that face's edge.
    vec3 offAxis = max(along.yzx, along.zxy) / max(along, 1e-6);
    vec3 weights = 1.0 - smoothstep(1.0 / uSlope, uSlope, offAxis);
    if (inFace.z >= 0.0 || weights.z == 0.0) discard;
    vec2 at = 0.5 - 0.5 * inFace.xy / (inFace.z * uSlope);
    fragment = textureLod(uFace, at, 0.0) * weights.z / (weights.x + weights.y + weights.z);
}
