// A ray's way through a medium, by ray marching with jittered steps. The medium is constant within a step, and a step
// that lands in something dense is taken again, shorter.
#include "engine/works/media/defaults.glsl"
#include "ray.glsl"

struct Flight {
    float travelled;
    bool scattered;
    vec3 weight;
    vec3 emitted;
};

// Free-flight sampling goes by the scattering of one colour, which `odds` choose, and absorption only dims the ray.
// With odds of zero the path never scatters, and the weight is the transmittance.
Flight fly(PhotoRay ray, float end, vec3 odds) {
    float longest = uHalfSize.y / 20.0, shortest = longest / 8.0, choice = nextRandom(ray.seed);
    bool samples = odds != vec3(0);
    vec3 colour = choice < odds.r ? vec3(1, 0, 0) : choice < odds.r + odds.g ? vec3(0, 1, 0) : vec3(0, 0, 1);
    float depthLeft = samples ? -log(1.0 - nextRandom(ray.seed)) : 1e30;

    Flight flight = Flight(ray.start, false, vec3(1), vec3(0));
    float next = (ray.start > 0.0 ? longest : shortest) * (nextRandom(ray.seed) + 0.02), careful = 0.0;
    for (int i = 0; i < 600 && flight.travelled < end && !flight.scattered && dot(flight.weight, vec3(1)) > 1e-5; ++i) {
        next = min(next, end - flight.travelled + 1e-4 * shortest);
        detailSize = max(detailAt(pointAlong(ray, flight.travelled)), shortest);
        Medium here = medium(pointAlong(ray, flight.travelled + 0.99 * next));
        vec3 scattering = max(here.scattering, 0.0), extinction = scattering + max(here.absorption, 0.0);
        float densest = max(extinction.r, max(extinction.g, extinction.b));
        bool retaken = densest * next > 0.3 && next > shortest;

        float rate = dot(scattering, colour), taken = retaken ? 0.0 : next;
        flight.scattered = rate * taken > depthLeft;
        taken = flight.scattered ? depthLeft / rate : taken;
        depthLeft -= rate * taken;
        flight.travelled += taken;

        // The odds become the chance of each colour, given that the ray has come so far.
        vec3 surviving = odds * exp(-scattering * taken);
        float survival = samples ? max(dot(surviving, vec3(1)), 1e-30) : 1.0;
        vec3 thickness = extinction * taken + log(survival), through = exp(-thickness);
        flight.emitted += flight.weight * here.emission * taken * mix((1.0 - through) / thickness, vec3(1), lessThan(abs(thickness), vec3(1e-3)));
        odds = surviving / survival;
        flight.weight *= through * (flight.scattered ? scattering / dot(odds, scattering) : vec3(1));

        careful = retaken ? 3.0 : careful - 1.0;
        next = retaken ? max(next / 3.0, shortest) : careful > 0.0 || densest * next > 0.15 ? max(next, shortest) : clamp(2.0 * next, shortest, longest);
    }
    return flight;
}
