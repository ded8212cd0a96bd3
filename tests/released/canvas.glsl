// A canvas with every form of its pragmas. It is green if each channel holds what it should, and red if not.
#pragma aspect 1.5
#pragma buffer count rows 8 rounds 2
#pragma channel 0 count nearest clamp
#pragma channel count 1 keyboard
#pragma channel mainImage 1 "sky.png" mipmap repeat noflip
#pragma channel 2 "sky.png" linear cube
#pragma channel 3 sound

void count(out vec4 colour, in vec2 position) {
    colour = vec4(texelFetch(iChannel0, ivec2(0), 0).x + 1.0, textureSize(iChannel1, 0), 1);
}

void mainImage(out vec4 colour, in vec2 position) {
    vec3 expected = vec3(2 * (iFrame + 1), 256, 3);  // two rounds in each step, and the keyboard's size
    bool buffered = texelFetch(iChannel0, ivec2(0), 0).xyz == expected && textureSize(iChannel0, 0).y == 8;
    bool pictured = abs(texture(iChannel1, vec2(0.5)).g - 128.0 / 255.0) < 0.01 &&
                    abs(texture(iChannel2, vec3(0, 0, 1)).r - 160.0 / 255.0) < 0.01;
    bool right = buffered && pictured && textureSize(iChannel3, 0) == ivec2(512, 2);
    colour = right ? vec4(0, 1, 0, 1) : vec4(1, 0, 0, 1);
}
