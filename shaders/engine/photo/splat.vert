// One point for each lane of the light paths, at the pixel where its shadow ray enters the lens.
uniform sampler2D uOrigins, uDirections, uShadowLights, uVisibility;
uniform mat4 uViewFromWorld;
uniform vec2 uClipFromSlope;
uniform float uFocus;
flat out vec3 vLight;

void main() {
    int columns = textureSize(uOrigins, 0).x;
    ivec2 lane = ivec2(gl_VertexID % columns, gl_VertexID / columns);
    vec4 direction = texelFetch(uDirections, lane, 0);
    vec3 lens = (uViewFromWorld * vec4(texelFetch(uOrigins, lane, 0).xyz + direction.xyz * direction.w, 1.0)).xyz;
    vec3 toEye = mat3(uViewFromWorld) * direction.xyz;
    vLight = texelFetch(uShadowLights, lane, 0).rgb * texelFetch(uVisibility, lane, 0).rgb;
    gl_Position = vLight == vec3(0) ? vec4(0, 0, 2, 1) : vec4((lens.xy / uFocus - toEye.xy / toEye.z) * uClipFromSlope, 0, 1);
}
