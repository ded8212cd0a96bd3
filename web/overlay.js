// What lies over the view: the menu, the placard, the tour's caption, and a dive's read-out.
import { share } from "./address.js";
import { find, make, tell, write } from "./elements.js";
import { wordsOn } from "./panels.js";

/** @import { Action, Player, State } from "./player.js" */
/** @import { Sound } from "./sound.js" */

/** @type {Record<string, Action>} */
const BUTTONS = {
  "#open-list": "list", "#tour": "tour", "#open-requirements": "requirements", "#open-help": "help",
  "#previous": "previous", "#inspect": "inspect", "#next": "next", "#fly-out": "flyOut",
  "#choose-walk": "back", "#choose-tour": "tour", "#choose-requirements": "requirements",
};

export class Overlay {
  #placard = "";

  /** @param {Player} player @param {Sound} sound */
  constructor(player, sound) {
    this.player = player;
    this.sound = sound;
    this.show = player.show();
    for (const [selector, action] of Object.entries(BUTTONS)) find(selector).onclick = () => player.perform(action);
    find("#sound").onclick = () => sound.toggle();
    find("#share").onclick = () => share(player);
    find("#leave").onclick = () => player.perform("back");
    find("#welcome p").textContent = this.show.welcome;
    find("#open-requirements").hidden = find("#choose-requirements").hidden = this.show.requirements.length === 0;
    find("#previous").hidden = find("#next").hidden = this.show.works.length < 2;
  }

  /** @param {State} state */
  update(state) {
    const { subject, panel, caption, dive } = state;
    for (const name of ["list", "requirements", "help"]) find(`#open-${name}`).ariaExpanded = `${panel === name}`;
    if (!state.welcoming && find("#welcome").contains(document.activeElement)) find("#view").focus();
    find("#welcome").hidden = !state.welcoming;
    find("#tour").ariaPressed = `${state.touring}`;
    find("#sound").ariaPressed = `${this.sound.on}`;
    if (panel !== "" || state.inspecting || state.touring) document.exitPointerLock?.();
    const notices = this.player.takeNotices();
    if (notices.length > 0) tell(notices.join("\n"), 10);

    find("#placard").hidden = subject < 0 || state.touring || panel !== "";
    find("#leave").hidden = !state.inspecting;
    write(find("#inspect"), state.inspecting ? "Controls" : "Inspect");
    const placard = `${subject} ${state.pending} ${state.error}`;
    if (subject >= 0 && placard !== this.#placard) {
      const work = this.show.works[subject];
      find("#words").replaceChildren(make("h2", {}, work.title), ...wordsOn(work, state));
    }
    this.#placard = placard;
    find("#placard").classList.toggle("brief", state.inspecting);

    find("#caption").style.opacity = `${caption.opacity}`;
    write(find("#caption h2"), caption.title);
    write(find("#caption p"), caption.text);

    find("#dive").hidden = !dive;
    find("#fly-out").hidden = state.touring;
    write(find("#dive h2"), dive?.times ?? "");
    write(find("#dive p"), dive?.clearance ?? "");
    write(find("#dive .quiet"), dive?.atLimit && !state.touring ? "This is the work's limit." : "");
  }
}
