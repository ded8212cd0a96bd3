// Shadertoy's uniforms. A canvas gets those that it uses and does not declare. CHANNELn is a sampler's type.
uniform vec3 iResolution;
uniform float iTime;
uniform float iTimeDelta;
uniform float iFrameRate;
uniform float iSampleRate;
uniform int iFrame;
uniform vec4 iMouse;
uniform vec4 iDate;
uniform CHANNEL0 iChannel0;
uniform CHANNEL1 iChannel1;
uniform CHANNEL2 iChannel2;
uniform CHANNEL3 iChannel3;
uniform vec3 iChannelResolution[4];
uniform float iChannelTime[4];

uniform float iGlobalTime;  // iTime, as older shaders spell it
uniform float uTime;
