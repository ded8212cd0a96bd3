// Photon splatting: each photon becomes a Gaussian in the shadow map, as wide as its neighbours have spread from it.
uniform sampler2D uLandings, uPowers;
uniform vec2 uPhotons, uMapSize;

out vec2 vDeviations;
flat out vec3 vPeak;

const float REACH = 2.5;  // standard deviations, which hold 97.5% of the power
const vec2 CORNERS[6] = vec2[](vec2(-1, -1), vec2(1, -1), vec2(1, 1), vec2(-1, -1), vec2(1, 1), vec2(-1, 1));

vec2 landing(ivec2 photon) { return texelFetch(uLandings, clamp(photon, ivec2(0), ivec2(uPhotons) - 1), 0).xy; }

// The nearer of two neighbours, since the other may have gone by another way altogether.
vec2 spreadAlong(ivec2 photon, ivec2 axis) {
    const float WIDEST = 16.0;
    vec2 here = landing(photon), ahead = landing(photon + axis) - here, behind = here - landing(photon - axis);
    vec2 spread = dot(ahead, ahead) < dot(behind, behind) ? ahead : behind;
    return 0.6 * spread * min(WIDEST / (length(spread) + 1e-6), 1.0);
}

void main() {
    int number = gl_VertexID / 6;
    ivec2 photon = ivec2(number % int(uPhotons.x), number / int(uPhotons.x));
    vec3 power = texelFetch(uPowers, photon, 0).rgb;

    // The Cholesky factor of the covariance, which is at least half a texel wide.
    vec2 a = spreadAlong(photon, ivec2(1, 0)), b = spreadAlong(photon, ivec2(0, 1));
    vec3 covariance = a.xxy * a.xyy + b.xxy * b.xyy + vec3(0.3, 0, 0.3);
    float across = sqrt(covariance.x), shear = covariance.y / across, up = sqrt(max(covariance.z - shear * shear, 0.3));

    vDeviations = power == vec3(0) ? vec2(0) : REACH * CORNERS[gl_VertexID % 6];
    vPeak = power / (0.975 * 6.2831853 * across * up);
    gl_Position = vec4(2.0 * (landing(photon) + mat2(across, shear, 0, up) * vDeviations) / uMapSize - 1.0, 0.0, 1.0);
}
