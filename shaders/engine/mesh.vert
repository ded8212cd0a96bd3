// The hall, its furniture and the models.
layout(location = 0) in vec3 aPosition;
layout(location = 1) in vec3 aNormal;
layout(location = 2) in vec2 aUv;
layout(location = 3) in vec2 aLightUv;
layout(location = 4) in vec3 aColour;

uniform mat4 uClipFromWorld;
uniform mat4 uWorldFromModel;
uniform vec4 uKeptSide;  // a plane, for when the hall is seen from beyond a window

out vec3 vPosition;
out vec3 vNormal;
out vec4 vUvs;
out vec3 vColour;

void main() {
    vPosition = (uWorldFromModel * vec4(aPosition, 1.0)).xyz;
    vNormal = mat3(uWorldFromModel) * aNormal;
    vUvs = vec4(aUv, aLightUv);
    vColour = aColour;
    gl_Position = uClipFromWorld * vec4(vPosition, 1.0);
    gl_ClipDistance[0] = dot(uKeptSide, vec4(vPosition, 1.0));
}
