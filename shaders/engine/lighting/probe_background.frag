// What a reflection probe shows where there is no hall: the ambient model's room.
#include "ambient_model.glsl"
#include "engine/common/view.glsl"

uniform mat4 uWorldFromView;
out vec4 fragment;

void main() {
    fragment = vec4(reflectedRoom(normalize(mat3(uWorldFromView) * viewRayAt(gl_FragCoord.xy)), 0.02), 1.0);
}
