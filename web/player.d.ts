// The types of player.js, which `make web` builds. srcs/app/web/bindings.cpp defines its functions.
// A work is given by its index, and no work by -1. A point runs from 0 to 1 across the view, from its bottom left corner.

export type Address = [name: string, value: string][];
/** Each value has four numbers. */
export type Values = Map<string, number[]>;

export interface Parameter {
  name: string; label: string; type: string; components: number; colour: boolean; range: [number, number] | null;
}

export interface Work {
  name: string; title: string; author: string; about: string;
  hangs: boolean; flat: boolean; dives: boolean; slices: boolean; period: number;
  parameters: Parameter[]; values: Values; presets: { name: string; values: Values }[];
}

export interface Requirement { title: string; proof: string; work: number; switchLabel: string; sources: string[]; switched: Values }
export interface Show { title: string; welcome: string; solo: boolean; works: Work[]; requirements: Requirement[]; viewModes: string[] }

export interface State {
  /** The work that is looked at, and what holds for it. */
  subject: number; error: string; pending: boolean; listens: boolean;
  panel: "" | "help" | "list" | "requirements" | "inspector";
  inspecting: boolean;
  /** A canvas fills the view. */
  filled: boolean;
  welcoming: boolean; touring: boolean; paused: boolean; silenced: boolean; resting: boolean;
  time: number; fov: number; viewMode: number;
  caption: { title: string; text: string; opacity: number };
  dive: { times: string; clearance: string; atLimit: boolean } | null;
}

/** What the held keys ask for in one frame. The yaw and the pitch are in radians. */
export interface Steering { right: number; up: number; forward: number; running: boolean; yaw: number; pitch: number }

export type Action = "fly" | "inspect" | "flyOut" | "next" | "previous" | "back" | "list" | "tour" | "light" | "view" |
  "pause" | "wider" | "narrower" | "requirements" | "help";

/** A program is for `later` if only a dive or a slice needs it. */
export interface Program { vertex: string; fragment: string; later: boolean }

export interface Sheet { width: number; height: number; marginX: number; marginY: number; ground: number[] }
export interface Paragraph { text: string; bold: boolean; size: number; colour: number[]; tracking: number; centred: boolean }

export interface Clip {
  /** The frame's RGBA bytes, or null if it is still the last one. */
  frameAt(time: number, width: number, height: number): Uint8ClampedArray | null;
  behind: boolean;
}

/** What the player asks of the page. */
export interface Host {
  typeset(sheet: Sheet, paragraphs: Paragraph[]): Uint8ClampedArray;
  clip(file: string): Clip | undefined;
}

export interface Player {
  show(): Show;
  audio(): string;
  fileOf(work: number): number;
  wanted(): number;
  add(work: number, bytes: ArrayBuffer): { programs: Program[]; videos: string[] };
  prepare(work: number): void;
  fail(work: number, reason: string): void;
  /** Call it as the context is lost, and `recover` once that is restored. */
  noteLoss(): void;
  recover(): void;

  /** Returns whether it has drawn. */
  tick(seconds: number, width: number, height: number, steering: Steering): boolean;
  noteFrame(seconds: number): void;
  hasGpu(): boolean;
  state(): State;
  takeNotices(): string[];
  serves(address: Address): boolean;
  follow(address: Address): void;
  address(withTime: boolean): Address;
  setGliding(glides: boolean): void;

  perform(action: Action): void;
  drag(yaw: number, pitch: number, circles: boolean): void;
  endDrag(): void;
  zoom(notches: number): void;
  setFov(degrees: number): void;
  walkAt(x: number, y: number): void;
  diveAt(x: number, y: number): boolean;
  /** These three return whether a canvas takes the pointer or the key. */
  pointAt(x: number, y: number): boolean;
  pressAt(x: number, y: number): boolean;
  pressKey(code: number, repeated: boolean): boolean;
  releaseKey(code: number): void;

  goTo(work: number, degreesRound: number): void;
  goToRequirement(index: number): void;
  tuning(work: number): { values: Values; lightAngle: number; slice: number | null };
  set(work: number, parameter: string, value: number[]): void;
  reset(work: number): void;
  turnLight(work: number, degrees: number): void;
  toggleSlice(work: number): void;
  moveSlice(work: number, offset: number): void;
  setTime(time: number): void;
  setViewMode(mode: number): void;

  setSilenced(silenced: boolean): void;
  /** Samples are interleaved stereo, at 44,100 a second. */
  setTrack(samples: Int16Array): void;
  hearsSoundPasses(): boolean;
  mix(first: number, count: number, withTrack: boolean): Int16Array;
  spectrum(): Uint8Array;
}

export interface Module {
  Player: new (show: ArrayBuffer, address: Address, host: Host) => Player;
  /** The type and the message of an exception from C++. */
  getExceptionMessage(exception: unknown): [string, string];
}

export default function load(options: { wasmBinary: ArrayBuffer }): Promise<Module>;
