// The part of the page's address that holds the view. The player says what its names mean.
import { tell } from "./elements.js";

/** @import { Address, Player } from "./player.js" */

/** The page's own names, which stay in the address as the view changes. */
const KEPT = ["bare", "quality"];

/** @returns {Address} */
export function readAddress() {
  return [...new URLSearchParams(location.hash.slice(1))];
}

/** @param {Address} address */
function urlOf(address) {
  const encode = (/** @type {string} */ text) => encodeURIComponent(text).replace(/%2C/g, ",").replace(/%3D/g, "=");
  return `${location.href.split("#")[0]}#${address.map(([name, value]) => value ? `${name}=${encode(value)}` : name).join("&")}`;
}

/** Keeps the address up with the view, once that has changed. It adds nothing to the browser's history. */
export class AddressBar {
  #written = 0;
  #view;
  #hash = location.hash;

  /** @param {Player} player */
  constructor(player) {
    this.player = player;
    this.#view = urlOf(player.address(false));
    addEventListener("hashchange", () => this.#hash = location.hash);
  }

  update() {
    if (performance.now() < this.#written + 400) return; // Safari allows only a few changes in a second.
    if (location.hash !== this.#hash) return; // A new address has come, which the player has yet to follow.
    const view = this.player.address(false);
    if (urlOf(view) === this.#view) return;
    this.#view = urlOf(view);
    this.#written = performance.now();
    history.replaceState(null, "", urlOf([...view, ...readAddress().filter(([name]) => KEPT.includes(name))]));
    this.#hash = location.hash;
  }
}

/** @param {Player} player */
export async function share(player) {
  const url = urlOf(player.address(true));
  try {
    await navigator.clipboard.writeText(url);
    tell("The link to this view is copied.");
  } catch {
    tell(url, 20); // A page that is not served securely has no clipboard.
  }
}
