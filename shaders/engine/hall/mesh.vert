// The hall, its furniture and the models. 
#include "mesh_vertex.glsl"

uniform vec3 uColour = vec3(1);
uniform int uUnwrapped = 0;  // draws the mesh in texture space

out vec3 vPosition;
out vec3 vNormal;
out vec4 vUvs;  // xy: in the material's maps. zw: in the light map.
centroid out vec3 vColour;  // or multisampling would extrapolate it beyond a thin triangle
flat out vec3 vBaseColour;

void main() {
    vPosition = placeVertexInWorld();
    vNormal = mat3(uWorldFromModel) * aNormal;
    vUvs = vec4(aUv, aLightUv);
    vColour = aColour;
    vBaseColour = uColour;
    if (uUnwrapped != 0) gl_Position = vec4(2.0 * aLightUv - 1.0, 0.0, 1.0);
}
