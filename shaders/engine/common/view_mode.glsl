// The --view modes. Each picks among values that lighting works out anyway, so one program serves them all.
const int VIEW_LIT = 0, VIEW_BOXES = 1, VIEW_DIFFUSE = 2, VIEW_SPECULAR = 3;
const int VIEW_OCCLUSION = 4, VIEW_SHADOW = 5, VIEW_DEPTH = 6, VIEW_STEPS = 7, VIEW_NORMAL = 8, VIEW_ROUGHNESS_CLASS = 9;

uniform int uViewMode;

struct Shading {
    vec3 diffuse;   // from the spotlights
    vec3 specular;  // from the spotlights
    vec3 ambient;   // all other light
    vec3 normal;    // in the world
    float ao;
    vec3 visibility;  // of the spotlights
    float metres;
    float steps;
};

// The other modes show numbers, which are not tone-mapped.
bool viewShowsLight() { return uViewMode < VIEW_OCCLUSION; }

vec3 viewed(Shading s) {
    vec3 light = s.diffuse + s.specular + s.ambient;
    light = uViewMode == VIEW_DIFFUSE ? s.diffuse : uViewMode == VIEW_SPECULAR ? s.specular : light;
    vec3 heat = clamp(s.steps / vec3(16, 48, 64) - vec3(0, 0.25, 0.75), 0.0, 1.0);
    vec3 numbers = vec3(uViewMode == VIEW_OCCLUSION ? s.ao : 4.0 / (4.0 + s.metres));
    numbers = uViewMode == VIEW_SHADOW ? s.visibility : uViewMode == VIEW_STEPS ? heat : numbers;
    numbers = uViewMode == VIEW_NORMAL ? s.normal * 0.5 + 0.5 : numbers;
    return viewShowsLight() ? light : numbers;
}
