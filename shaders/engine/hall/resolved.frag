// Does what resolve.frag does, for a hall whose samples a blit has averaged. A pixel's neighbours stand for its samples.
#include "engine/common/tone_map.glsl"

uniform sampler2D uLight, uDepth;
uniform vec2 uCorner;  // the pixel at which the two textures start
uniform vec4 uPixels;  // the first and the last of the texels that were drawn
out vec4 fragment;

void main() {
    vec2 own = floor(gl_FragCoord.xy - uCorner);
    vec4 light = texelFetch(uLight, ivec2(own), 0);
    float farthest = 0.0, darkest = 1e9;
    for (int i = 0; i < 4; ++i) {
        vec2 aside = (i < 2 ? vec2(1, 0) : vec2(0, 1)) * (i % 2 == 0 ? 1.0 : -1.0);
        ivec2 pixel = ivec2(clamp(own + aside, uPixels.xy, uPixels.zw));
        darkest = min(darkest, dot(texelFetch(uLight, pixel, 0).rgb, vec3(1)));
        farthest = max(farthest, texelFetch(uDepth, pixel, 0).r);
    }
    vec3 shown = toneCurve(vec3(darkest, dot(light.rgb, vec3(1)), 0) / 3.0);
    fragment = vec4(encodeLight(light.rgb), shown.y - shown.x > 0.08 && shown.y < 0.85 ? 0.0 : light.a);
    gl_FragDepth = min(farthest + 2e-7, 1.0);
}
