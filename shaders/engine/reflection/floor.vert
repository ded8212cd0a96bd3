// The waxed floor, drawn again for its reflection.
#include "engine/hall/mesh_vertex.glsl"

uniform vec3 uEye;
uniform mat4 uReflectionFromWorld;  // to texture coordinates, times w
uniform float uRoughness, uFloorLight;

out vec3 vToEye;
out vec2 vUv;
out vec3 vInReflection;
flat out vec2 vSurface;  // its roughness, and the light that it is taken to show without the reflection

void main() {
    vec3 position = placeVertexInWorld();
    vToEye = uEye - position;
    vUv = aUv;
    vInReflection = (uReflectionFromWorld * vec4(position, 1.0)).xyw;
    vSurface = vec2(uRoughness, uFloorLight);
}
