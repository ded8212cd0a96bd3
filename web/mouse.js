// The mouse, as on the desktop.

/** @import { Player } from "./player.js" */

const RADIANS_PER_PIXEL = 0.0022;
const USUAL_FOV = 55;

/** A captured mouse points with the middle of the view.
 * @param {{clientX: number, clientY: number}} event @param {HTMLElement} view @returns {[number, number]} */
export function pointOf(event, view) {
  if (document.pointerLockElement) return [0.5, 0.5];
  const box = view.getBoundingClientRect();
  return [(event.clientX - box.left) / box.width, (box.bottom - event.clientY) / box.height];
}

/** @param {Player} player @param {HTMLElement} view */
export function listenToMouse(player, view) {
  let onCanvas = false; // a work has taken the button
  let travelled = 0;
  let fromMouse = false;
  const steers = () => !player.state().touring && !player.state().filled;

  view.addEventListener("pointerdown", (event) => {
    fromMouse = event.pointerType === "mouse";
    if (!fromMouse) return;
    if (!document.pointerLockElement) view.setPointerCapture(event.pointerId);
    onCanvas = event.button === 0 && player.pressAt(...pointOf(event, view));
    travelled = 0;
  });
  view.addEventListener("pointermove", (event) => {
    if (event.pointerType !== "mouse") return;
    player.pointAt(...pointOf(event, view));
    const looks = document.pointerLockElement ?? (event.buttons !== 0 && !onCanvas);
    if (!looks || !steers()) return;
    const radians = RADIANS_PER_PIXEL * player.state().fov / USUAL_FOV;
    travelled += Math.hypot(event.movementX, event.movementY);
    player.drag(-radians * event.movementX, -radians * event.movementY, (event.buttons & 1) !== 0);
  });
  view.addEventListener("pointerup", (event) => event.pointerType === "mouse" && player.endDrag());
  view.addEventListener("click", async () => {
    if (!fromMouse || onCanvas || travelled > 4 || !steers() || player.state().inspecting) return;
    try {
      await view.requestPointerLock();
    } catch {
      // An iframe may not capture the mouse. Dragging still looks.
    }
  });
  view.addEventListener("dblclick", (event) => fromMouse && steers() && player.diveAt(...pointOf(event, view)));
  view.addEventListener("contextmenu", (event) => player.state().inspecting && event.preventDefault());
  view.addEventListener("wheel", (event) => {
    if (!player.state().inspecting) return;
    player.zoom(-event.deltaY / (event.deltaMode === event.DOM_DELTA_PIXEL ? 100 : 3));
    event.preventDefault();
  }, { passive: false });
}
