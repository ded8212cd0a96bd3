// Shadertoy's header. A work gets those that it uses and does not declare. CHANNELn is a sampler's type.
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
uniform struct { CHANNEL0 sampler; vec3 size; float time; int loaded; } iCh0;
uniform struct { CHANNEL1 sampler; vec3 size; float time; int loaded; } iCh1;
uniform struct { CHANNEL2 sampler; vec3 size; float time; int loaded; } iCh2;
uniform struct { CHANNEL3 sampler; vec3 size; float time; int loaded; } iCh3;

uniform float iGlobalTime;  // iTime, as older shaders spell it
uniform float uTime;

// A false assertion paints the picture's pixel in the colour of its number. The highest number wins.
int st_failedAssertion = -1;
void st_assert(bool holds, int number) { st_failedAssertion = holds ? st_failedAssertion : max(st_failedAssertion, max(number, 0)); }
void st_assert(bool holds) { st_assert(holds, 0); }
