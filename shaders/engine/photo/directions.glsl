// Ways to turn two random numbers into a point or a direction.
const float ONE_PI = 3.14159265;

// An orthonormal basis whose third axis is the one given.
mat3 basisAbout(vec3 axis) {
    float side = axis.z >= 0.0 ? 1.0 : -1.0, a = -1.0 / (side + axis.z), b = axis.x * axis.y * a;
    return mat3(1.0 + side * axis.x * axis.x * a, side * b, -side * axis.x, b, side + axis.y * axis.y * a, -axis.y, axis);
}

vec2 onCircle(float share) { return vec2(cos(2.0 * ONE_PI * share), sin(2.0 * ONE_PI * share)); }
vec2 inDisc(vec2 random) { return sqrt(random.x) * onCircle(random.y); }

// `drop` is 1 minus the cosine of the angle from the Z axis, which stays accurate in a narrow cone.
vec3 fromDrop(float drop, float share) { return vec3(sqrt(max(drop * (2.0 - drop), 0.0)) * onCircle(share), 1.0 - drop); }

// The drop at the edge of a cone, from the square of the sine of its half angle.
float dropOfCone(float sineSquared) { return sineSquared / (1.0 + sqrt(max(1.0 - sineSquared, 0.0))); }
