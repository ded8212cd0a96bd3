// The sky, the mountains and the woods.
#include "lib/noise.glsl"
#include "setting.glsl"

vec3 airlight(vec3 direction) {
    float aside = 1.0 - dot(direction, sun), low = exp(-5.5 * abs(direction.y));
    vec3 air = skylight * mix(vec3(0.25, 0.6, 0.85), vec3(1.6, 1.15, 1.0), low) * (1.0 - 0.85 * low / (1.0 + 10.0 * aside));
    return air + sunlight * (low * (0.04 + 0.19 / (1.0 + 12.0 * aside)) + 0.05 / (1.0 + 300.0 * aside));
}

vec3 sky(vec3 direction, bool seen) {
    float aside = 1.0 - dot(direction, sun);
    float disc = 7.0 - 7.0 * smoothstep(3.5e-5, 4.5e-5, aside) + 0.3 / (1.0 + 5e3 * aside);
    vec2 p = direction.xz / (abs(direction.y) + 0.09) * vec2(1.0, 1.5) + 2.0 * drift + vec2(5, 8);
    float density = fractalNoise(p, seen ? 6 : 1), depth = density - mix(0.75, 0.2, cloudCover);
    // Where the cloud thins towards the sun, it is lit.
    float thinning = density - fractalNoise(p + 0.25 * sun.xz, seen ? 2 : 1);
    float lit = smoothstep(-0.08, 0.2, thinning) * exp(-4.0 * max(depth, 0.0));
    vec3 cloud = skylight * vec3(0.9, 0.62, 0.62) + sunlight * (0.05 + lit) * (0.35 + 0.9 / (1.0 + 16.0 * aside));
    float cover = smoothstep(0.0, 0.16, depth) * smoothstep(0.06, 0.2, direction.y);
    return mix(airlight(direction) + sunlight * disc, cloud, cover);
}

// In kilometres. Folded noise makes ridges, rougher where they are high, and a strait lets the sun in.
float mountains(vec2 p, int octaves) {
    float valley = abs(p.x - 0.1 - 0.7 * wave(0.15 * p.y));
    float scale = smoothstep(0.9, 3.6, length(p)) * (0.13 + 0.8 * smoothstep(0.0, 2.3, valley));
    scale *= smoothstep(0.02, 0.3, abs(p.x) / max(-p.y, 0.1));
    float sum = 0.0, weight = 0.72;
    p = 0.55 * p + vec2(11.3, 4.1);
    for (int i = 0; i < octaves; ++i) {
        float ridge = 1.0 - abs(2.0 * valueNoise(p) - 1.0);
        sum += weight * ridge * ridge;
        weight *= 0.33 + 0.18 * ridge;
        p = mat2(1.7, 1.2, -1.2, 1.7) * p + 3.7;
    }
    return scale * sum - 0.01;
}

vec3 mountainsOrSky(vec3 direction, bool seen, inout float reach) {
    float t = 1.3 + 3.0 * direction.y, end = seen ? min(8.0, 1.05 / max(direction.y, 0.01)) : 0.0;
    float gap = 1.0, lastGap = 1.0, stride = 0.0;
    for (int i = 0; i < 128 && t < end && gap > 0.0; ++i) {
        t += stride;
        lastGap = gap;
        gap = t * direction.y - mountains(t * direction.xz, 4);
        // Longer strides jump over crests, and leave slivers of the peaks behind them floating in the sky.
        stride = gap > 0.0 ? 0.5 * gap + 0.006 * t : stride;
    }
    // The last stride ended underground. The gaps at its two ends tell where it went in.
    bool hit = gap <= 0.0;
    t -= hit ? stride * gap / (gap - lastGap) : 0.0;
    vec3 p = t * direction, heights = vec3(0);
    for (int i = 0; i < 3 && hit; ++i) {
        heights = vec3(heights.yz, mountains(p.xz + 0.005 * vec2(i == 0, i == 1), hit ? 7 : 0));
    }
    vec3 normal = normalize(vec3(heights.z - heights.x, 0.005, heights.z - heights.y));
    float snow = smoothstep(0.0, 0.1, p.y + 0.6 * normal.y - 0.88);
    vec3 rock = mix(vec3(0.03, 0.06, 0.04), vec3(0.14, 0.12, 0.12), smoothstep(0.1, 0.45, p.y));
    // The valleys lie in shadow while the peaks still glow.
    float lit = max(dot(normal, sun) + 0.15, 0.0) * smoothstep(0.2, 0.7, p.y + 1.5 * sun.y);
    vec3 light = mix(rock, vec3(0.8), snow) * (0.8 * sunlight * lit + skylight * (0.6 + 0.6 * normal.y));
    vec3 clear = exp(-haze * t * (vec3(0.035, 0.05, 0.075) + 0.15 * exp(-7.0 * p.y)));
    reach = hit ? 1e3 * t : reach;
    return hit ? mix(0.8 * airlight(direction), light, clear) : sky(direction, seen && !hit);
}

// Headlands of firs, each a silhouette on a ring round the islet. Mist lies at their feet.
vec3 woodsBefore(vec3 behind, vec3 origin, vec3 direction, inout float reach) {
    vec3 mist = 0.7 * airlight(direction);
    for (float radius = 640.0; radius > 150.0 && direction.y < 0.17; radius *= 0.55) {
        float t = spanIn(vec3(0), vec3(radius, FAR, radius), origin, direction).y;
        vec3 p = origin + t * direction;
        float bearing = atan(p.x, 1e-9 - p.z), y = abs(p.y - WATER);
        float land = smoothstep(0.05, 0.5, abs(bearing - 0.03) - 12.0 / radius + 0.03);
        land *= smoothstep(0.15, 0.7, valueNoise(2.5 * p.xz / radius + radius));
        float top = 0.0;
        for (int row = 0; row < 3; ++row) {
            float place = bearing * radius / 5.0 + 0.37 * float(row);
            float tall = 6.0 + 8.0 * hash(3 * int(floor(place)) + row);
            top = max(top, tall - abs(fract(place) - 0.5) * (17.0 + 9.0 * fract(0.8 * y + tall)));
        }
        if (y > land * 0.05 * radius + top * smoothstep(0.0, 0.12, land) - 0.1) continue;
        float clear = exp(-haze * t * (0.0003 + 0.0013 * exp(-0.2 * y)));
        behind = mix(mist, vec3(0.03, 0.07, 0.06) * (skylight + 0.1 * sunlight), clear);
        reach = t;
    }
    return behind;
}
