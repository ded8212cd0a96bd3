// For `check --driver`: a buffer that counts its steps, from a number that needs all of a float's bits.
#pragma buffer count
#pragma channel 0 count nearest

const float START = 8388608.0;

void count(out vec4 state, in vec2 position) {
    state = iFrame == 0 ? vec4(START) : texelFetch(iChannel0, ivec2(position), 0) + 1.0;
}

void mainImage(out vec4 colour, in vec2 position) {
    bool exact = texelFetch(iChannel0, ivec2(position), 0).r == START + 60.0;
    colour = vec4(!exact, exact, 0, 1);
}
