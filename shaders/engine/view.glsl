// The --view modes. Each picks among values that lighting works out anyway, so one program serves them all.
const int VIEW_LIT = 0, VIEW_BOXES = 1, VIEW_DIFFUSE = 2, VIEW_SPECULAR = 3;
const int VIEW_OCCLUSION = 4, VIEW_SHADOW = 5, VIEW_DEPTH = 6, VIEW_STEPS = 7, VIEW_NORMAL = 8;

uniform int uView;

struct Shading {
    vec3 diffuse;   // from the spotlight
    vec3 specular;  // from the spotlight
    vec3 ambient;   // all other light
    vec3 normal;    // in the world
    float openness;
    float lit;
    float metres;
    float steps;
};

// The other views show numbers, which are written as they are.
bool viewShowsLight() { return uView < VIEW_OCCLUSION; }

vec3 viewed(Shading s) {
    vec3 light = s.diffuse + s.specular + s.ambient;
    light = uView == VIEW_DIFFUSE ? s.diffuse : uView == VIEW_SPECULAR ? s.specular : light;
    float grey = uView == VIEW_OCCLUSION ? s.openness : uView == VIEW_SHADOW ? s.lit : 4.0 / (4.0 + s.metres);
    vec3 heat = clamp(s.steps / vec3(16, 48, 64) - vec3(0, 0.25, 0.75), 0.0, 1.0);
    vec3 numbers = uView == VIEW_NORMAL ? s.normal * 0.5 + 0.5 : uView == VIEW_STEPS ? heat : vec3(grey);
    return viewShowsLight() ? light : numbers;
}
