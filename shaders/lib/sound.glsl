// The sound that is playing. In a canvas, bind it first: #pragma channel 0 sound, and then #define uSound iChannel0

// From 0 at -100 dB to 1 at -30 dB. It reaches up to 11 kHz.
float loudnessAt(float hertz) { return textureLod(uSound, vec2(hertz / 11025.0 + 0.5 / 512.0, 0.25), 0.0).r; }

// The same on a logarithmic scale: 0 is 50 Hz, and 1 is seven and a half octaves higher.
float loudnessAtPitch(float pitch) { return loudnessAt(50.0 * exp2(7.5 * pitch)); }

// The waveform, from -1 to 1, over the last 12 ms as `along` runs from 0 to 1.
float waveAt(float along) { return (255.0 * textureLod(uSound, vec2(along, 0.75), 0.0).r - 128.0) / 128.0; }
