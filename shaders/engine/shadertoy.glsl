// What the engine offers a canvas: Shadertoy's uniforms. This text precedes the author's.
uniform vec3 iResolution;
uniform float iTime, iTimeDelta, iFrameRate, iSampleRate;
uniform int iFrame;
uniform vec4 iMouse, iDate;
uniform sampler2D iChannel0, iChannel1, iChannel2, iChannel3;
uniform vec3 iChannelResolution[4];
uniform float iChannelTime[4];

uniform float uTime;
