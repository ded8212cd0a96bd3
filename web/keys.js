// The desktop's keys, by their positions on the keyboard.

/** @import { Action, Player, Steering } from "./player.js" */

const RADIANS_PER_SECOND = 1.6;

/** @type {Record<string, Action>} */
const ACTIONS = {
  KeyF: "fly", KeyE: "inspect", F1: "inspect", KeyQ: "flyOut", Backspace: "flyOut", BracketRight: "next", PageDown: "next",
  BracketLeft: "previous", PageUp: "previous", Escape: "back", KeyB: "list", KeyT: "tour", KeyG: "light", KeyV: "view",
  KeyP: "pause", Minus: "wider", Equal: "narrower", KeyH: "help",
};

const HELD = {
  forward: ["KeyW", "ArrowUp"], left: ["KeyA", "ArrowLeft"], backward: ["KeyS", "ArrowDown"], right: ["KeyD", "ArrowRight"],
  run: ["ShiftLeft", "ShiftRight"], rise: ["Space"], sink: ["KeyC"],
  lookUp: ["KeyI"], lookLeft: ["KeyJ"], lookDown: ["KeyK"], lookRight: ["KeyL"],
};

export const KEY_HELP = [
  ["W A S D, Shift", "Walk; run"], ["Mouse, I J K L", "Look; click to capture the mouse, or drag"],
  ["E", "Inspect the work in view; again for its panel"], ["Double click, Q", "Fly towards a point of a solid; fly back out"],
  ["Esc", "Back; free the mouse"], ["T", "The guided tour"],
];

export const MORE_KEY_HELP = [
  ["F, Space, C", "Fly; up; down"], ["], [", "The next work; the one before"], ["B", "The list of works"],
  ["G", "Pick up or put down the work's light"], ["V", "Next view mode"], ["P, M", "Pause the clock; sound on or off"],
  ["-, =", "Field of view"], ["Tab", "The requirements, for evaluators"], ["H", "This help"],
];

export class Keys {
  /** @type {Set<string>} */
  #held = new Set();
  /** Pressed since the last frame, so that a short press between two slow frames counts. @type {Set<string>} */
  #pressed = new Set();

  /** @param {Player} player @param {HTMLElement} view @param {() => void} toggleSound */
  constructor(player, view, toggleSound) {
    const hasRequirements = player.show().requirements.length > 0;
    addEventListener("keydown", (event) => {
      const { code, target } = event;
      const inView = target === view || target === document.body;
      const typing = target instanceof HTMLSelectElement || (target instanceof HTMLInputElement && target.type === "number");
      // A control keeps the keys that work it, and the browser keeps its shortcuts.
      const theirs = /^(Tab|Space|Arrow.*|Page.*|Backspace)$/.test(code) && !inView;
      if (event.ctrlKey || event.metaKey || event.altKey || theirs || (typing && code !== "Escape")) return;

      if (inView && !/^(Escape|Tab|F\d+)$/.test(code) && player.pressKey(event.keyCode % 256, event.repeat)) {
        event.preventDefault();
      } else if (code === "Tab") {
        // It moves the focus as usual, unless it has the requirements to open.
        if (target !== view || event.shiftKey || !hasRequirements || player.state().panel !== "" || player.state().welcoming || document.querySelector(".bare")) return;
        player.perform("requirements");
        event.preventDefault();
      } else if (code in ACTIONS || code === "KeyM") {
        if (!event.repeat) (code === "KeyM" ? toggleSound : () => player.perform(ACTIONS[code]))();
        event.preventDefault();
      } else if (Object.values(HELD).flat().includes(code)) {
        this.#held.add(code);
        this.#pressed.add(code);
        event.preventDefault();
      }
    });
    addEventListener("keyup", (event) => {
      this.#held.delete(event.code);
      player.releaseKey(event.keyCode % 256);
    });
    addEventListener("blur", () => this.#held.clear());
  }

  /** @param {number} seconds @returns {Steering} */
  steering(seconds) {
    const down = (/** @type {string[]} */ codes) => Number(codes.some((code) => this.#held.has(code) || this.#pressed.has(code)));
    const turn = RADIANS_PER_SECOND * seconds;
    const steering = {
      right: down(HELD.right) - down(HELD.left), up: down(HELD.rise) - down(HELD.sink), forward: down(HELD.forward) - down(HELD.backward),
      running: down(HELD.run) > 0, yaw: turn * (down(HELD.lookLeft) - down(HELD.lookRight)), pitch: turn * (down(HELD.lookUp) - down(HELD.lookDown)),
    };
    this.#pressed.clear();
    return steering;
  }
}
