// Fingers and pens.
import { pointOf } from "./mouse.js";

/** @import { Player } from "./player.js" */

const MOST_TAP_TRAVEL = 10; // pixels
const DOUBLE_TAP_MILLISECONDS = 300;
const LEFT_AFTER_NOTCH = 0.8; // of the way to a work

export const TOUCH_HELP = [
  ["Drag", "Look round, or circle the work that you inspect"], ["Tap the floor", "Walk there"],
  ["Tap a work", "Go to it; again to inspect it, or to step through it"], ["Pinch", "Zoom"], ["Double tap", "Dive into a fractal"],
];

/** @param {Player} player @param {HTMLElement} view */
export function listenToTouch(player, view) {
  /** @type {Map<number, PointerEvent>} */
  const fingers = new Map();
  let travelled = 0;
  let tapTimer = 0;
  let lastTap = -Infinity;

  /** @param {string} type @param {(event: PointerEvent) => void} handle */
  function listen(type, handle) {
    view.addEventListener(type, (event) => event instanceof PointerEvent && event.pointerType !== "mouse" && handle(event));
  }

  function spread() {
    const [one, other] = fingers.values();
    return Math.max(Math.hypot(one.clientX - other.clientX, one.clientY - other.clientY), 1);
  }

  /** @param {number} times */
  function pinch(times) {
    const { inspecting, fov } = player.state();
    if (inspecting) player.zoom(-Math.log(times) / Math.log(LEFT_AFTER_NOTCH));
    else player.setFov(Math.max(20, Math.min(fov / times, 110)));
  }

  /** A single tap waits, in case it is the first of two. @param {PointerEvent} event */
  function tap(event) {
    const point = pointOf(event, view);
    const second = event.timeStamp - lastTap < DOUBLE_TAP_MILLISECONDS;
    lastTap = second ? -Infinity : event.timeStamp;
    clearTimeout(tapTimer);
    if (!second || !player.diveAt(...point)) tapTimer = setTimeout(() => player.walkAt(...point), second ? 0 : DOUBLE_TAP_MILLISECONDS);
  }

  listen("pointerdown", (event) => {
    fingers.set(event.pointerId, event);
    clearTimeout(tapTimer);
    const { touring, filled } = player.state();
    travelled = fingers.size > 1 || touring || filled ? Infinity : 0;
    if (touring) player.perform("tour");
    if (filled) player.pressAt(...pointOf(event, view));
  });
  listen("pointermove", (event) => {
    const last = fingers.get(event.pointerId);
    if (!last) return;
    const before = fingers.size > 1 ? spread() : 0;
    fingers.set(event.pointerId, event);
    const [across, down] = [event.clientX - last.clientX, event.clientY - last.clientY];
    const { inspecting, filled, fov } = player.state();
    travelled += Math.hypot(across, down);
    if (filled) {
      player.pointAt(...pointOf(event, view));
    } else if (before) {
      pinch(spread() / before);
    } else if (travelled > MOST_TAP_TRAVEL) {
      // The hall, or the work, goes along with the finger.
      const radians = (inspecting ? -1 : 1) * fov * Math.PI / 180 / view.clientHeight;
      player.drag(radians * across, radians * down, true);
    }
  });
  for (const type of ["pointerup", "pointercancel"]) {
    listen(type, (event) => {
      if (fingers.delete(event.pointerId) && type === "pointerup" && travelled <= MOST_TAP_TRAVEL) tap(event);
      player.endDrag();
    });
  }
}
