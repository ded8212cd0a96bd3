// The hall and its furniture.
layout(location = 0) in vec3 aPosition;
layout(location = 1) in vec3 aNormal;
layout(location = 2) in vec2 aUv;
layout(location = 3) in vec2 aLightUv;

uniform mat4 uClipFromWorld;
uniform mat4 uWorldFromModel;

out vec3 vPosition;
out vec3 vNormal;
out vec4 vUvs;

void main() {
    vPosition = (uWorldFromModel * vec4(aPosition, 1.0)).xyz;
    vNormal = mat3(uWorldFromModel) * aNormal;
    vUvs = vec4(aUv, aLightUv);
    gl_Position = uClipFromWorld * vec4(vPosition, 1.0);
}
