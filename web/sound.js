// The track and the works' sound passes, played in step with the gallery's clock. A browser allows that only after a tap or a key.
import { request } from "./loading.js";

/** @import { Player, State } from "./player.js" */

const RATE = 44100;
const AHEAD = 0.5; // seconds, which outlast a slow frame
const MOST_DRIFT = 0.25;

export class Sound {
  /** As on the desktop, a show's own track plays at once, and the gallery's piece only on request. */
  #trackOn;
  #passesOn = true;
  /** @type {AudioContext | undefined} */
  #context;
  /** What is queued plays through this node. @type {GainNode | undefined} */
  #queue;
  #queuedWithTrack = false;
  /** The next sample of the clock to be queued, and where in the context's own time it goes. */
  #next = 0;
  #at = 0;
  loading = false;

  /** @param {Player} player */
  constructor(player) {
    this.player = player;
    this.#trackOn = player.audio() !== "";
    for (const gesture of ["pointerup", "keydown"]) {
      addEventListener(gesture, () => void (this.#context ??= new AudioContext({ sampleRate: RATE })).resume(), true);
    }
    document.addEventListener("visibilitychange", () => this.#stop());
  }

  async loadTrack() {
    if (!this.player.audio()) return;
    this.loading = true;
    try {
      const file = await (await request(this.player.audio())).arrayBuffer();
      const decoded = await new OfflineAudioContext(2, 1, RATE).decodeAudioData(file);
      const samples = new Int16Array(2 * decoded.length);
      for (const side of [0, 1])
        decoded.getChannelData(side).forEach((level, i) => samples[2 * i + side] = 32767 * Math.max(-1, Math.min(level, 1)));
      this.player.setTrack(samples);
    } finally {
      this.loading = false;
    }
  }

  get on() {
    return this.#trackOn || (this.#passesOn && this.player.hearsSoundPasses());
  }

  toggle() {
    this.#trackOn = this.#passesOn = !this.on;
  }

  #stop() {
    this.#queue?.disconnect();
    this.#queue = undefined;
  }

  /** @param {State} state */
  update(state) {
    const context = this.#context;
    if (context?.state !== "running" || state.paused || !this.on) return this.#stop();
    const withTrack = this.#trackOn && !state.silenced && !this.loading;
    const queued = this.#at - context.currentTime;
    if (!this.#queue || withTrack !== this.#queuedWithTrack || queued < 0 || Math.abs(this.#next / RATE - queued - state.time) > MOST_DRIFT) {
      this.#stop();
      this.#queue = context.createGain();
      this.#queue.connect(context.destination);
      this.#queuedWithTrack = withTrack;
      this.#next = Math.round(state.time * RATE);
      this.#at = Math.ceil(context.currentTime * RATE) / RATE;
    }
    const count = Math.floor((AHEAD - this.#at + context.currentTime) * RATE);
    if (count < RATE / 10) return;

    const samples = this.player.mix(this.#next, count, withTrack);
    const buffer = context.createBuffer(2, count, RATE);
    for (const side of [0, 1]) buffer.getChannelData(side).forEach((_, i, levels) => levels[i] = samples[2 * i + side] / 32768);
    const source = new AudioBufferSourceNode(context, { buffer });
    source.connect(this.#queue);
    source.start(this.#at);
    this.#next += count;
    this.#at += count / RATE;
  }
}
