// What a ray meets first. The meshes' pass writes one for every ray, and a work's pass replaces it with a nearer one.
// Material must be declared before this file.
const float ESCAPED = 0.0;
const float PASSED = 1.0;  // It goes straight on, as at the far side of a volume.
const float SURFACE = 2.0;
const float SCATTERED = 3.0;
const float SCATTERED_IN_GLASS = 4.0;

struct Event {
    float kind;
    float nearness;  // Metres along the ray. Only what is nearer than this can replace the event.
    vec3 point;      // in the world, lifted off a surface by the clearance
    float clearance;
    vec3 normal;  // on the ray's side
    Material material;  // Its emission is all the light that is given off along the ray.
    vec3 weight;        // of a medium along the ray
    float index;        // of what lies beyond a glass's surface, relative to the ray's side; 0 if it is opaque
    float anisotropy;
    float isPanel;  // A canvas or a placard is no source of bloom.
};

const Material BLACK = Material(vec3(0), 1.0, 0.0, vec3(0));

Event eventAt(float kind, float metres, vec3 point) {
    return Event(kind, metres, point, 0.0, vec3(0, 1, 0), BLACK, vec3(1), 0.0, 0.0, 0.0);
}
