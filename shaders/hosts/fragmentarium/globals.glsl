// What Fragmentarium's ray tracers declare, and a distance estimator may use. A work gets those that it needs and lacks.
vec4 orbitTrap = vec4(1e4);

uniform float FudgeFactor = 1.0;              // [0.3, 1] Step factor
uniform vec3 BaseColor = vec3(1);             // [0, 1] Base colour
uniform float OrbitStrength = 0.5;            // [0, 1] Orbit trap's share
uniform vec4 X = vec4(0.5, 0.6, 0.6, 0.7);    // Trap's X colour
uniform vec4 Y = vec4(1.0, 0.6, 0.0, 0.4);    // Trap's Y colour
uniform vec4 Z = vec4(0.8, 0.78, 1.0, 0.5);   // Trap's Z colour
uniform vec4 R = vec4(0.4, 0.7, 1.0, 0.12);   // Trap's radial colour
uniform bool CycleColors = false;             // Cycle the colours
uniform float Cycles = 1.1;                   // [0.1, 32] Cycles

// The host's camera and marcher are not in use, so these keep its defaults.
const float PI = 3.14159265358979;
const vec3 Eye = vec3(0, 0, -10);
const vec3 Target = vec3(0);
const vec3 Up = vec3(0, 1, 0);
const vec3 from = Eye;
const vec3 dir = vec3(0, 0, 1);
const vec3 Dir = dir;
const vec2 coord = vec2(0);
const vec2 viewCoord = vec2(0);
const vec2 pixelSize = vec2(1e-3);
const float FOV = 0.4;
const float Detail = -2.3;
const float Dither = 0.5;
const int MaxRaySteps = 56;
const int subframe = 0;
const bool EnableFloor = false;
const vec3 FloorNormal = vec3(0, 0, 1);
const float FloorHeight = 0.0;
float minDist = 0.005;
float fractionalCount;
