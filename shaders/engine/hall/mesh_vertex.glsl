// A mesh's attributes, and where its vertices go.
#include "clipping.glsl"

layout(location = 0) in vec3 aPosition;
layout(location = 1) in vec3 aNormal;
layout(location = 2) in vec2 aUv;
layout(location = 3) in vec2 aLightUv;
layout(location = 4) in vec3 aColour;

uniform mat4 uClipFromWorld;
uniform mat4 uWorldFromModel;

vec3 placeVertexInWorld() {
    vec4 position = uWorldFromModel * vec4(aPosition, 1.0);
    gl_Position = uClipFromWorld * position;
#ifndef GL_ES
    gl_ClipDistance[0] = dot(uClipPlane, position);
#endif
    return position.xyz;
}
