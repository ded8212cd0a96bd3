// The controls of a panel. Each shows what the player holds now, whatever has changed that.
import { button, make, write } from "./elements.js";

/** @import { Parameter, Player, Values, Work } from "./player.js" */

export class Controls {
  /** @type {(() => void)[]} */
  #refreshers = [];

  /** @param {Player} player */
  constructor(player) {
    this.player = player;
  }

  refresh() {
    this.#refreshers.forEach((refresh) => refresh());
  }

  /** Without a range, the number is typed.
   * @param {string} label @param {[number, number] | null} range @param {() => number} get @param {(value: number) => void} set */
  number(label, range, get, set, whole = false) {
    const input = make("input", range ? { type: "range", min: `${range[0]}`, max: `${range[1]}` } : { type: "number" });
    const output = make("output", { ariaHidden: "true" });
    input.step = whole ? "1" : "any";
    input.oninput = () => Number.isFinite(input.valueAsNumber) && set(input.valueAsNumber);
    this.#refreshers.push(() => {
      write(output, `${Number(get().toPrecision(whole ? 9 : 3))}`);
      if (range ? input.valueAsNumber !== get() : input !== document.activeElement) input.value = `${Number(get().toPrecision(7))}`;
    });
    return make("label", {}, make("span", { dir: "auto" }, label), ...range ? [output] : [], input);
  }

  /** @param {string} label @param {() => boolean} get @param {(on: boolean) => void} set */
  check(label, get, set) {
    const input = make("input", { type: "checkbox", oninput: () => set(input.checked) });
    this.#refreshers.push(() => input.checked = get());
    return make("label", {}, make("span", { dir: "auto" }, label), input);
  }

  /** @param {string} label @param {string[]} choices @param {() => number} get @param {(index: number) => void} set */
  choice(label, choices, get, set) {
    const select = make("select", { oninput: () => set(select.selectedIndex) }, ...choices.map((text) => make("option", {}, text)));
    this.#refreshers.push(() => select.selectedIndex !== get() && (select.selectedIndex = get()));
    return make("label", {}, label, select);
  }

  /** @param {string} label @param {() => number[]} get @param {(value: number[]) => void} set */
  #colour(label, get, set) {
    const input = make("input", { type: "color" });
    input.oninput = () => set([...[1, 3, 5].map((at) => parseInt(input.value.slice(at, at + 2), 16) / 255), get()[3]]);
    const hex = (/** @type {number} */ level) => Math.round(255 * Math.max(0, Math.min(level, 1))).toString(16).padStart(2, "0");
    this.#refreshers.push(() => input !== document.activeElement && (input.value = `#${get().slice(0, 3).map(hex).join("")}`));
    return make("label", {}, make("span", { dir: "auto" }, label), input);
  }

  /** @param {number} work @param {Parameter} parameter @returns {HTMLElement[]} */
  #parameter(work, { name, label, type, components, colour, range }) {
    const get = () => this.player.tuning(work).values.get(name) ?? [0, 0, 0, 0];
    const set = (/** @type {number[]} */ value) => this.player.set(work, name, value);
    const part = (/** @type {string} */ text, /** @type {number} */ i) =>
      this.number(text, range, () => get()[i], (number) => set(get().map((old, at) => at === i ? number : old)), type === "int");
    if (type === "bool") return [this.check(label, () => get()[0] !== 0, (on) => set([Number(on), 0, 0, 0]))];
    if (colour) return [this.#colour(label, get, set), ...components === 4 ? [part(`${label}: alpha`, 3)] : []];
    if (components === 1) return [part(label, 0)];
    return [make("fieldset", {}, make("legend", { dir: "auto" }, label), ...[..."XYZW"].slice(0, components).map(part))];
  }

  /** Gives the work those values, over its own. @param {number} index @param {Work} work @param {Values} values */
  tune(index, work, values) {
    for (const [name, value] of [...work.values, ...values]) this.player.set(index, name, value);
  }

  /** @param {number} index @param {Work} work */
  parameters(index, work) {
    const presets = [{ name: "Default", values: new Map() }, ...work.presets];
    const chosen = () => {
      const { values } = this.player.tuning(index);
      return presets.findIndex((preset) => [...new Map([...work.values, ...preset.values])].every(([name, value]) => `${value}` === `${values.get(name)}`));
    };
    const choice = () => this.choice("Preset", presets.map(({ name }) => name), chosen, (i) => this.tune(index, work, presets[i].values));
    return [...work.presets.length > 0 ? [choice()] : [],
      ...work.parameters.filter(({ name }) => work.values.has(name)).flatMap((parameter) => this.#parameter(index, parameter))];
  }

  /** @param {number} work */
  light(work) {
    const angle = () => this.player.tuning(work).lightAngle;
    return this.number("Move the light", [-179, 179], () => Math.round(angle()), (degrees) => this.player.turnLight(work, degrees - angle()), true);
  }

  /** @param {string[]} modes */
  viewMode(modes) {
    const names = new Map([["boxes", "proxy boxes"], ["ao", "occlusion"]]);
    return this.choice("View", modes.map((mode) => names.get(mode) ?? mode), () => this.player.state().viewMode, (i) => this.player.setViewMode(i));
  }

  /** The slider covers the work's present period, or the present minute. @param {{period: number}} work */
  clock(work) {
    const { player } = this;
    const span = work.period > 0 && work.period <= 600 ? work.period : 60;
    const pause = button("", () => player.perform("pause"));
    this.#refreshers.push(() => write(pause, player.state().paused ? "Play" : "Pause"));
    return {
      pause,
      slider: this.number("Seconds", [0, 0.9999 * span], () => player.state().time % span, (seconds) => {
        if (!player.state().paused) player.perform("pause");
        player.setTime(span * Math.floor(player.state().time / span) + seconds);
      }),
    };
  }

  /** @param {number} work */
  slice(work) {
    const offset = () => this.player.tuning(work).slice;
    const slider = this.number("The slice", [-1, 1], () => offset() ?? 0, (value) => this.player.moveSlice(work, value));
    this.#refreshers.push(() => slider.hidden = offset() === null);
    return [this.check("How it is made", () => offset() !== null, () => this.player.toggleSlice(work)), slider];
  }

  /** The spectrum that a work hears. It shows only for one that listens. */
  meter() {
    const { player } = this;
    const bars = make("canvas", { width: 256, height: 48, role: "img", ariaLabel: "The spectrum that it hears" });
    const meter = make("div", {}, bars, this.check("Silence it", () => player.state().silenced, (on) => player.setSilenced(on)));
    const pen = bars.getContext("2d", { willReadFrequently: true });
    this.#refreshers.push(() => {
      meter.hidden = !player.state().listens;
      if (meter.hidden || !pen) return;
      const levels = player.spectrum();
      pen.clearRect(0, 0, bars.width, bars.height);
      pen.fillStyle = "#e8c480";
      for (let x = 0; x < bars.width; x += 4) pen.fillRect(x, bars.height, 3, -1 - levels[Math.floor(512 ** (x / bars.width))] / 255 * bars.height);
    });
    return meter;
  }
}
