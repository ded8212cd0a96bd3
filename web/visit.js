// Loads the player, and runs its frames.
import { AddressBar, readAddress } from "./address.js";
import { find, tell } from "./elements.js";
import { Keys } from "./keys.js";
import { typeset } from "./lettering.js";
import { WorkLoader, inflate, sleep } from "./loading.js";
import { listenToMouse } from "./mouse.js";
import { Overlay } from "./overlay.js";
import { Panels } from "./panels.js";
import loadModule from "./player.js";
import { Sound } from "./sound.js";
import { listenToTouch } from "./touch.js";

/** @import { Player } from "./player.js" */

const LONGEST_FRAME = 0.5; // seconds, so that the visitor does not leap after a stall
const LONGEST_LOSS = 30; // seconds, for a lost context to come back

const root = document.documentElement;
const stillness = matchMedia("(prefers-reduced-motion: reduce)");

/** A browser gives a hidden tab no frames, so it draws nothing. @returns {Promise<number>} */
function nextFrame() {
  return new Promise(requestAnimationFrame);
}

async function download() {
  let arrived = 0;
  const count = (/** @type {number} */ bytes) => find("#progress").setAttribute("value", `${0.9 * (arrived += bytes) / Number(document.body.dataset.bytes)}`);
  const [module, show] = await Promise.all([
    inflate("player.bin", count).then((wasmBinary) => loadModule({ wasmBinary })), inflate("show.bin", count),
    Promise.allSettled([400, 600].map((weight) => document.fonts.load(`${weight} 1em Inter`)))]);
  return { module, show };
}

/** Waits for the GPU, while the page stays free to answer. @param {WebGL2RenderingContext} gl */
async function drawn(gl) {
  const fence = gl.fenceSync(gl.SYNC_GPU_COMMANDS_COMPLETE, 0);
  gl.flush();
  while (fence && gl.clientWaitSync(fence, 0, 0) === gl.TIMEOUT_EXPIRED) await sleep(0);
  gl.deleteSync(fence);
}

/** The hall is drawn at full size, so a dense screen does not get all its pixels.
 * @param {HTMLCanvasElement} view @param {boolean} hasGpu */
function fit(view, hasGpu) {
  const scale = Math.min(devicePixelRatio, Math.sqrt((hasGpu ? 1920 * 1080 : 1280 * 720) / Math.max(view.clientWidth * view.clientHeight, 1)));
  const [width, height] = [view.clientWidth, view.clientHeight].map((side) => Math.max(Math.round(scale * side), 1));
  if (view.width !== width || view.height !== height) Object.assign(view, { width, height });
}

function hideInterfaceIfBare() {
  root.classList.toggle("bare", readAddress().some(([name]) => name === "bare"));
}

/** Applies what the page itself makes of the address, and the visitor's wish for little motion. @param {Player} player */
function arrive(player) {
  hideInterfaceIfBare();
  player.setGliding(!stillness.matches);
  if (stillness.matches && !player.state().paused) player.perform("pause");
}

/** @param {WebGL2RenderingContext} gl @param {Player} player */
async function outlastLoss(gl, player) {
  tell("The graphics were lost. Waiting for them…", LONGEST_LOSS);
  root.dataset.state = "lost";
  for (let waited = 0; gl.isContextLost(); waited += 0.1) {
    if (waited > LONGEST_LOSS) throw new Error("the browser has taken its graphics away; reload the page to try again");
    await sleep(100);
    await nextFrame();
  }
  player.recover();
}

/** @param {WebGL2RenderingContext} gl @param {Player} player @param {WorkLoader} loader */
async function run(gl, player, loader) {
  const view = /** @type {HTMLCanvasElement} */ (gl.canvas);
  const sound = new Sound(player);
  const keys = new Keys(player, view, () => sound.toggle());
  const [overlay, panels, addressBar] = [new Overlay(player, sound), new Panels(player), new AddressBar(player)];
  listenToMouse(player, view);
  listenToTouch(player, view);
  sound.loadTrack().catch(() => tell("This browser cannot play the show's sound."));

  let lost = false;
  view.addEventListener("webglcontextlost", (event) => {
    event.preventDefault(); // which asks for it to be restored
    lost = true;
    player.noteLoss();
  });
  for (let last = await nextFrame(), state = player.state(); ;) {
    const now = await nextFrame();
    const seconds = Math.min((now - last) / 1000, LONGEST_FRAME);
    last = now;
    if (lost) {
      await outlastLoss(gl, player);
      lost = false;
    }
    if (gl.isContextLost()) continue;

    const compiled = loader.update(player, state.inspecting || state.dive ? state.subject : -1);
    const start = performance.now();
    fit(view, player.hasGpu());
    const drew = player.tick(seconds, view.width, view.height, keys.steering(seconds));
    state = player.state();
    for (const part of [sound, overlay, panels, addressBar]) part.update(state);
    if (drew) await drawn(gl);
    if (drew && !compiled && loader.current < 0) player.noteFrame((performance.now() - start) / 1000);

    root.dataset.state = loader.current >= 0 || sound.loading ? "preparing" : state.resting ? "resting" : "ready";
    if (root.classList.replace("loading", "visiting")) welcome(view);
  }
}

/** @param {HTMLElement} view */
function welcome(view) {
  if (window === top) view.focus(); // An iframe must not take the keys from the page round it.
  if (find("#notice").textContent) return;
  const touch = matchMedia("(pointer: coarse)").matches;
  const still = stillness.matches ? `\nThe works stand still, since you ask for less motion. ${touch ? "Play is under Help." : "P plays them."}` : "";
  tell((touch ? "Drag to look. Tap the floor or a work to go there." : "W, A, S and D walk. Drag to look. H is help.") + still, 8);
}

/** It ends only by throwing. @param {WebGL2RenderingContext} gl */
export async function visit(gl) {
  hideInterfaceIfBare();
  const { module, show } = await download();
  const explain = (/** @type {unknown} */ fault) => fault instanceof Error ? fault.message : module.getExceptionMessage(fault)[1];
  const loader = new WorkLoader(gl, explain);
  try {
    const player = new module.Player(show, readAddress(), { typeset, clip: (file) => loader.clips.get(file) });
    arrive(player);
    stillness.onchange = () => arrive(player);
    addEventListener("hashchange", () => {
      if (!player.serves(readAddress())) return location.reload();
      player.follow(readAddress());
      arrive(player);
      root.dataset.state = "ready";
    });
    await run(gl, player, loader);
  } catch (fault) {
    throw new Error(explain(fault), { cause: fault });
  }
}
