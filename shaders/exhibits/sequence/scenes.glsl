// The four scenes, each of one technique. The parameters and the rhythm are in ../sequence.glsl.
#include "lib/tiling.glsl"
#include "paper.glsl"

// The angle from the nearest of so many mirrors, from 0 to 1, with its creases rounded.
float smoothFold(float angle, float mirrors) {
    float folded = 2.0 * fract(angle * mirrors / TAU) - 1.0;
    return smoothUnion(sqrt(folded * folded + 0.002), 1.0, 0.05);
}

// Scene 0, polar folds: the sun opens as a dahlia and closes again, and so does the moon. Each layer draws half a petal.
void kaleidoscope(inout vec3 picture, vec2 p, Slot slot, bool night, int layers) {
    p -= ZENITH;
    float open = easeOut(ramp(slot.time, 0.0, 1.4)) * (1.0 - easeInOut(ramp(slot.time, slot.duration - 1.1, 1.1)));
    float radius = length(p), angle = atan(p.x, p.y + 1e-9), size = (night ? 0.27 : 0.5) * open + 1e-4, wedge = PI / float(folds);
    for (int i = 0; i < layers; ++i) {
        float layer = float(i), sway = sin(1.3 * slot.time - 0.9 * layer);
        float aside = wedge * smoothFold(angle + wedge * layer + 0.12 * slot.time, float(folds));
        vec2 q = radius * vec2(1.0 - 0.5 * aside * aside, aside) / size;
        // One circle, seen with its reflection, makes a pointed petal.
        float bulge = 0.2 + 0.13 * sway;
        float petal = min(circle(q - vec2(0.52, -bulge), bulge + 0.2), radius / size - 0.58) * size;
        vec3 shade = mix(vec3(0.8, 0.68, 0.68), vec3(1.04), smoothstep(0.48, 0.85, q.x));
        lay(picture, petal, shade * paper(night ? 0.8 - 0.03 * layer : 0.2 + 0.4 * fract(0.37 * layer)), 0.07 * size);
        float inlay = circle(q - vec2(0.67, -0.1), 0.119 + 0.009 * sway) * size;
        picture = mix(picture, night ? IVORY : paper(0.6 - 0.4 * fract(0.37 * layer + 0.2)), cover(inlay));
        size *= 0.78;
    }
}

// Scene 1, staggered ramps: the town is built, each square later the further out and the higher up it lies. At dusk
// its windows light up in the same order, and at the end it goes as it came.
void town(inout vec3 picture, vec2 p, Slot slot, float hour) {
    const float SIDE = 0.058;
    Cell cell = squareCell((p - vec2(0, SHORE)) / SIDE);
    float column = float(cell.id.x) + 0.5, floorNumber = float(cell.id.y), random = hash(cell.id);
    float floors = 1.0 + floor((0.6 + 3.6 * hash(cell.id.x + 4)) * (1.15 - abs(column) / 11.0));
    float start = 0.09 * abs(column) + 0.3 * floorNumber;
    float built = easeBack(slot.index == 2 ? ramp(slot.time, start, 0.7) : float(slot.index > 2));
    built *= step(floorNumber, floors) * step(abs(column), 10.0) * (1.0 - easeIn(ramp(hour, 7.8 - 0.3 * start, 0.2)));
    float lit = easeBack(slot.index == 4 ? ramp(slot.time, 1.2 * start + 0.5 * random, 0.5) : float(slot.index > 4));

    bool roof = floorNumber == floors;
    // A roof is the same square: on its corner for a gable, and with its corners rounded for a dome.
    bool domed = roof && hash(cell.id.x + 40) > 0.7;
    vec2 q = rotation(0.25 * PI * (1.0 - built + float(roof))) * (cell.offset + vec2(0, roof ? 0.5 : 0.0));
    float size = (domed ? 0.44 : roof ? 0.37 : 0.5) * built, corner = domed ? size : 0.04, gone = 0.3 * max(1.0 - 4.0 * built, 0.0);
    vec3 colour = domed ? GOLD * (0.9 + 0.4 * cell.offset.x) : roof ? RED : mix(paper(0.25 + 0.5 * hash(cell.id.x)), IVORY, 0.3) * mix(vec3(0.68, 0.68, 0.8), vec3(1.03, 0.98, 0.9), cover((-0.27 - cell.offset.x) * SIDE));
    picture = mix(picture, mix(colour, 0.6 * INK + 0.16 * colour, darkness(hour)), cover((rectangle(q, vec2(size - corner)) - corner - 0.01 + gone) * SIDE));

    // The ground floor has doors, and the windows above it have shutters and sills.
    vec2 opening = floorNumber == 0.0 ? vec2(0.1, 0.3) : vec2(0.07, 0.12);
    q.y += floorNumber == 0.0 ? 0.2 : 0.0;
    float absent = gone + float(roof), pane = rectangle(q, built * opening * (1.0 + 0.3 * lit)) - 0.07;
    float shutters = rectangle(q, built * vec2(0.3, 0.19)) + step(floorNumber, 0.0) + step(0.6, hash(cell.id.x + 9));
    float sill = rectangle(q + vec2(0, 0.25), built * vec2(0.24, 0.025)) + step(floorNumber, 0.0);
    picture = mix(picture, mix(TEAL, INK, darkness(hour)), cover((shutters + absent) * SIDE));
    picture = mix(picture, mix(IVORY, 2.0 * INK, darkness(hour)), cover((sill + absent) * SIDE));
    picture = mix(picture, mix(1.6 * INK, mix(GOLD, IVORY, random * random), min(lit, 1.0) * step(0.2, random)), cover((pane + absent) * SIDE));
}

// Scene 2, chains: balloons by day and lanterns by night. Each dances the same chain, a moment after its neighbour.
void circles(inout vec3 picture, vec2 p, Slot slot, bool night, int layers) {
    for (int i = 0; i < layers; ++i) {
        float turn = (float(i) + 0.5) / float(layers);
        Chain chain = chainFrom(slot.time * 4.0 / slot.duration, 0.5 * turn);
        float risen = easeOut(nextRamp(chain, 0.8));
        float gathered = easeInOut(nextRamp(chain, 0.9));
        rest(chain, 0.7);
        float parted = easeIn(nextRamp(chain, 1.1));

        float angle = TAU * turn + 0.6 * slot.time, size = (night ? 0.028 : 0.042) * (0.75 + 0.4 * hash(i)) * risen;
        vec2 inLine = vec2(turn - 0.5, SHORE + 0.3 * risen), onRing = vec2(0, 0.24) + vec2(-0.33 * cos(angle), 0.17 * sin(angle));
        vec2 q = p - mix(inLine, onRing, gathered) - parted * vec2(turn - 0.5, 0.6);
        float disc = circle(q, size), gore = q.x * inversesqrt(max(size * size - q.y * q.y, 1e-6));
        vec3 colour = night ? mix(IVORY, mix(GOLD, RED, turn), length(q) / (size + 1e-4))
                            : mix(paper(0.1 + 0.9 * turn), IVORY, cover(size * 0.25 * (abs(fract(1.5 * gore) - 0.5) - 0.2))) * (0.92 - 3.0 * q.x);
        picture += float(night) * GOLD * 0.3 * risen * exp(-22.0 * max(disc, 0.0));
        float basket = min(rectangle(q + vec2(0, 1.45 * size), vec2(0.17 * size)), segment(vec2(abs(q.x), q.y), size * vec2(0.1, -1.4), size * vec2(0.55, -0.8) + 1e-5));
        picture = mix(picture, PLUM, risen * float(!night) * cover(basket - 0.0005));
        picture = mix(picture, colour, risen * cover(disc));
    }
}

// Scene 3, rhythm, by day: the sun comes up, and its rays and rings jump on the beat.
void sunrise(inout vec3 picture, vec2 p, Slot slot, int layers) {
    float since = sinceBeat(slot.time, BAR, tempo), jump = beatEnvelope(since);
    float up = easeSine(slot.time / slot.duration), size = 0.07 + 0.1 * (1.0 - easeIn(up));
    p -= mix(vec2(0, SHORE - 0.06), ZENITH, up);
    for (int i = 0; i < layers; ++i) {
        const float RAYS = 40.0;
        float radius = length(p), angle = atan(p.x, p.y + 1e-9), ray = floor(angle / TAU * RAYS + 0.5);
        float reach = (1.0 - 0.45 * mod(ray, 2.0)) * (0.07 + 0.16 * jump), shown = 1.0 - easeIn(up * up);
        vec2 inRay = vec2(radius - size - 0.03, radius * (angle - ray * TAU / RAYS));
        picture = mix(picture, GOLD, 0.5 * exp(-4.0 * radius));
        picture = mix(picture, GOLD, shown * cover(segment(inRay, vec2(0), vec2(reach, 0)) - 0.016 * radius));
        picture = mix(picture, IVORY, shown * jump * hairline(radius - size - 0.6 * easeOut(min(since, 1.0))));
        float inward = min(floor(3.0 * (1.0 - radius / size) + 0.3 * jump), 2.0);
        picture = mix(picture, mix(paper(0.2 + 0.09 * inward), GOLD, easeIn(up)), cover(radius - size));
    }
}

// The same by night: each of the last few beats has burst as a ring of sparks.
void fireworks(inout vec3 picture, vec2 p, float time, int layers) {
    float beat = time;
    for (int i = 0; i < layers; ++i) {
        beat -= sinceBeat(beat, BAR, tempo) + 0.001;
        int number = int(stepsPlayed(beat, tempo) + 16.5);
        float since = time - beat, life = beatEnvelope(0.45 * since) * step(-0.01, beat) * (1.0 - ramp(time, 4.6, 0.4));
        vec2 q = p - vec2(0.95 * hash(number) - 0.45, 0.14 + 0.16 * hash(number + 50) - 0.05 * since * since);
        float radius = length(q), turns = atan(q.x, q.y + 1e-9) / TAU * 36.0, ray = floor(turns + 0.5);
        float reach = (0.27 - 0.09 * mod(ray, 2.0)) * (0.8 + 0.2 * hash(int(ray) + number)) * easeOut(min(since / 0.8 + 0.1, 1.0));
        float spark = segment(vec2(radius, radius * (turns - ray) * TAU / 36.0), vec2(reach * (1.0 - 0.75 * life), 0), vec2(reach + 1e-4, 0));
        vec3 colour = 0.15 + paper(0.2 + 0.2 * float(number % 4)) * 1.2;
        picture += colour * life * (0.4 * exp(-7.0 * radius) + 1.5 * cover(spark - 0.0028 * radius / reach) + 0.2 * exp(-120.0 * spark));
    }
}
