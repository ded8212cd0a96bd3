// The spotlight does not reach into a solid, so a diver carries a torch, and sees through haze. Both follow the scale
// of the dive, which is the torch's distance from the eye.
uniform vec3 uTorch;  // from the eye
uniform float uDive;  // from 0 in the hall's light, to 1 in the torch's alone

float diveScale() { return length(uTorch) + 1e-15; }

// What a white surface shows, facing the torch from so far away.
vec3 torchlight(float away) {
    float reach = away / (14.0 * diveScale());
    return uDive * vec3(1.5, 1.3, 1.05) / (1.0 + reach * reach);
}

// Aerial perspective: what is far, on the dive's own scale, fades to a cool dusk.
float hazeAt(float travelled) { return uDive * travelled / (travelled + 50.0 * diveScale()); }
const vec3 HAZE = vec3(0.045, 0.075, 0.135);

// The haze is lit by the torch, so what lies far beyond it is dark.
vec3 hazeLight(float travelled) { return HAZE / (1.0 + travelled / (500.0 * diveScale())); }
