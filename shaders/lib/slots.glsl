// A film as a list of durations: which slot is playing, which scene it shows, and for how long it has.

// GLSL's arrays have fixed lengths. For another, define this before the #include.
#ifndef SLOT_COUNT
#define SLOT_COUNT 8
#endif

struct Slot {
    int index, scene;
    float time;  // from 0 in each slot
    float duration;
};

const int NO_SCENE = -1;

// The film loops, and a boundary belongs to the later slot. `order` gives each slot's scene, so that a scene can
// return. Unless `pinned` is NO_SCENE, only that scene's slots play.
Slot slotAt(float time, float durations[SLOT_COUNT], int order[SLOT_COUNT], int pinned) {
    float total = 0.0;
    for (int i = 0; i < SLOT_COUNT; ++i) {
        if (pinned != NO_SCENE && order[i] != pinned) durations[i] = 0.0;
        total += durations[i];
    }
    // A scene that the order leaves out can still be pinned: it plays on the world's clock.
    Slot slot = Slot(0, pinned, time, 1.0);
    if (total <= 0.0) return slot;

    // Rounding can make mod() return `total`, or a value just below 0, at the start of a loop. Both must become 0.
    time = max(mod(time, total), 0.0);
    if (time >= total) time = 0.0;
    float start = 0.0;
    for (int i = 0; i < SLOT_COUNT; ++i) {
        if (durations[i] > 0.0 && time >= start) slot = Slot(i, order[i], time - start, durations[i]);
        start += durations[i];
    }
    return slot;
}
