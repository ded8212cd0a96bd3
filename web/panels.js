// The panel beside the view: the inspector, the list of works, the requirements, or the help.
import { Controls } from "./controls.js";
import { button, find, make } from "./elements.js";
import { KEY_HELP, MORE_KEY_HELP } from "./keys.js";
import { TOUCH_HELP } from "./touch.js";

/** @import { Player, State, Work } from "./player.js" */

/** What a work's placard says. @param {Work} work @param {State} state */
export function wordsOn(work, { error, pending }) {
  return [
    ...work.author ? [make("p", { className: "author" }, `by ${work.author}`)] : [],
    make("p", { className: error ? "error" : "about", dir: "auto" }, error || work.about),
    ...pending ? [make("p", { className: "quiet" }, "It is being prepared…")] : [],
  ];
}

export class Panels {
  #element = find("#panel");
  #shown = "";
  #controls;
  #requirement = -1;
  /** @type {Set<number>} */
  #ticked = new Set();

  /** @param {Player} player */
  constructor(player) {
    this.player = player;
    this.show = player.show();
    this.#controls = new Controls(player);
  }

  /** @param {State} state */
  update(state) {
    const { panel } = state;
    const content = panel === "inspector" ? `${panel} ${state.subject} ${state.pending} ${state.error}` : panel && `${panel} ${this.#requirement}`;
    if (content !== this.#shown) {
      const hadFocus = this.#element.contains(document.activeElement);
      const opens = panel !== "" && !this.#shown.startsWith(panel);
      this.#shown = content;
      this.#controls = new Controls(this.player);
      this.#element.hidden = panel === "";
      this.#element.replaceChildren(...panel ? this[panel](state) : []);
      this.#element.scrollTop = 0;
      // The inspector leaves the keys with the view, where a work may read them.
      if (hadFocus || opens) (panel === "" || (opens && panel === "inspector") ? find("#view") : this.#element).focus();
    }
    this.#controls.refresh();
  }

  /** @param {string} title */
  #header(title) {
    this.#element.ariaLabel = title;
    const close = make("button", { ariaLabel: "Close", onclick: () => this.player.perform("back") }, "✕");
    return make("header", {}, make("h2", { dir: "auto" }, title), close);
  }

  /** @param {State} state */
  inspector(state) {
    const { player } = this;
    const index = state.subject;
    const work = this.show.works[index];
    const controls = this.#controls;
    const clock = controls.clock(work);
    const steps = this.show.works.length < 2 ? [] : [
      make("button", { ariaLabel: "The work before", onclick: () => player.perform("previous") }, "‹"),
      make("button", { ariaLabel: "The next work", onclick: () => player.perform("next") }, "›")];
    return [
      this.#header(work.title), ...wordsOn(work, state),
      make("div", { className: "buttons" }, ...steps, clock.pause, button("Reset", () => player.reset(index))),
      ...controls.parameters(index, work), make("hr"), clock.slider, controls.meter(),
      ...work.hangs ? [] : [controls.light(index)], ...work.flat ? [] : [controls.viewMode(this.show.viewModes)],
      ...work.slices ? controls.slice(index) : []];
  }

  /** @param {State} state */
  list(state) {
    const { player } = this;
    const rows = this.show.works.map((work, index) => {
      const picture = make("img", { loading: "lazy", alt: "", src: `works/${player.fileOf(index)}.jpg` });
      const onclick = () => {
        player.perform("list");
        player.goTo(index, 0);
        if (state.inspecting) player.perform("inspect");
      };
      return make("li", {}, make("button", { onclick, ariaCurrent: `${index === state.subject}` }, picture, make("span", { dir: "auto" }, work.title)));
    });
    const toHall = button("See the whole show", () => location.hash = "");
    return [this.#header(this.show.title), make("ul", {}, ...rows), ...this.show.solo ? [make("div", { className: "buttons" }, toHall)] : []];
  }

  help() {
    const touch = matchMedia("(pointer: coarse)").matches;
    const list = (/** @type {string[][]} */ rows) => make("dl", {}, ...rows.flatMap(([input, effect]) => [make("dt", {}, input), make("dd", {}, effect)]));
    const more = make("details", {}, make("summary", {}, "All keys"), list([...MORE_KEY_HELP, ...navigator.maxTouchPoints > 0 ? TOUCH_HELP : []]));
    const fill = () => void (document.fullscreenElement ? document.exitFullscreen() : document.documentElement.requestFullscreen());
    return [
      this.#header("Help"), ...touch ? [list(TOUCH_HELP)] : [list(KEY_HELP), more],
      make("div", { className: "buttons" }, this.#controls.clock({ period: 0 }).pause, ...document.fullscreenEnabled ? [button("Full screen", fill)] : [])];
  }

  /** @param {number} index */
  #choose(index) {
    this.#requirement = index < this.show.requirements.length ? index : -1;
    if (this.#requirement >= 0) this.player.goToRequirement(index);
  }

  requirements() {
    if (this.#requirement >= 0) return this.#proof(this.#requirement);
    const rows = this.show.requirements.map(({ title }, index) => {
      const tick = make("input", { type: "checkbox", ariaLabel: `Tick: ${title}`, checked: this.#ticked.has(index) });
      tick.oninput = () => tick.checked ? this.#ticked.add(index) : this.#ticked.delete(index);
      return make("li", {}, tick, button(title, () => this.#choose(index)));
    });
    return [this.#header("Requirements"), make("ul", {}, ...rows)];
  }

  /** @param {number} number */
  #proof(number) {
    const { player } = this;
    const controls = this.#controls;
    const { title, proof, work: index, switchLabel, switched, sources } = this.show.requirements[number];
    const tick = () => {
      this.#ticked.add(number);
      this.#choose(number + 1);
    };
    const top = [this.#header(title), make("p", {}, proof), ...sources.map((source) => make("p", { className: "quiet" }, source)),
      make("div", { className: "buttons" }, button("The list", () => this.#requirement = -1), button("Tick it and go on", tick)), make("hr")];
    if (index < 0) return [...top, controls.viewMode(this.show.viewModes)];

    const work = this.show.works[index];
    let [on, aside] = [false, 0];
    const own = !work.hangs ? [controls.viewMode(this.show.viewModes), controls.light(index)]
      : work.flat ? [button("Restart", () => player.setTime(0))]
        : [controls.number("Step sideways", [-45, 45], () => aside, (degrees) => player.goTo(index, aside = degrees), true)];
    const flip = (/** @type {boolean} */ checked) => controls.tune(index, work, (on = checked) ? switched : new Map());
    return [...top, ...switched.size > 0 ? [controls.check(switchLabel, () => on, flip)] : [], controls.meter(), ...own, ...controls.parameters(index, work)];
  }
}
