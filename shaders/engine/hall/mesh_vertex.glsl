// A mesh's attributes, and where its vertices go.
layout(location = 0) in vec3 aPosition;
layout(location = 1) in vec3 aNormal;
layout(location = 2) in vec2 aUv;
layout(location = 3) in vec2 aLightUv;
layout(location = 4) in vec3 aColour;

uniform mat4 uClipFromWorld;
uniform mat4 uWorldFromModel;
uniform vec4 uClipPlane = vec4(0, 0, 0, 1);  // for when the hall is seen from beyond a window

#ifdef RELAYED_LIGHTS
uniform vec4 uLights[6 * RELAYED_LIGHTS];
uniform int uLightCount;
flat out vec4 vLights[6 * RELAYED_LIGHTS];
#endif

vec3 placeVertexInWorld() {
#ifdef RELAYED_LIGHTS
    // Mesa would move a plain copy of a uniform back into the fragment shader.
    for (int i = 0; i < 6 * RELAYED_LIGHTS; ++i) vLights[i] = uLights[i] * float(uLightCount > 0);
#endif
    vec4 position = uWorldFromModel * vec4(aPosition, 1.0);
    gl_Position = uClipFromWorld * position;
    gl_ClipDistance[0] = dot(uClipPlane, position);
    return position.xyz;
}
