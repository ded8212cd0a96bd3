#info A ball that is coloured by its orbit trap. It seeds the fuzzer.
#define providesInit
#include "MathUtils.frag"
#include "DE-Raytracer.frag"
#group Ball
uniform float Radius; slider[0,1,2]
uniform vec3 Axis; slider[(0,0,0),(1,1,1),(1,1,1)]
uniform vec4 Tint; color[0,0.7,1,0.1,0.2,0.3];
uniform sampler2D Skin; file[skin.png]
mat3 turn;
void init() { turn = rotationMatrix3(normalize(Axis), 30.0); }
float DE(vec3 p) { orbitTrap = abs(vec4(turn * p, 1)); return length(p) - Radius; }
#preset Default
Up = 0,0,1
Radius = 1.5
#endpreset
