// A mesh's attributes, and where its vertices go.
layout(location = 0) in vec3 aPosition;
layout(location = 1) in vec3 aNormal;
layout(location = 2) in vec2 aUv;
layout(location = 3) in vec2 aLightUv;
layout(location = 4) in vec3 aColour;

uniform mat4 uClipFromWorld;
uniform mat4 uWorldFromModel;
uniform vec4 uClipPlane = vec4(0, 0, 0, 1);  // for when the hall is seen from beyond a window

vec3 placeVertexInWorld() {
    vec4 position = uWorldFromModel * vec4(aPosition, 1.0);
    gl_Position = uClipFromWorld * position;
    gl_ClipDistance[0] = dot(uClipPlane, position);
    return position.xyz;
}
