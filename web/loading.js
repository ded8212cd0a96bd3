// Fetches the site's files, and brings the works in one at a time, the nearest first.
import { VideoClip } from "./clip.js";

/** @import { Player, Program } from "./player.js" */

/** @param {string} file */
export async function request(file) {
  const response = await fetch(file);
  if (!response.ok) throw new Error(`${file} could not be fetched (status ${response.status})`);
  return response;
}

/** @param {string} file @param {(bytes: number) => void} [arrived] */
export async function inflate(file, arrived) {
  const counter = new TransformStream({
    transform(chunk, controller) {
      arrived?.(chunk.length);
      controller.enqueue(chunk);
    },
  });
  const { body } = await request(file);
  return new Response(body?.pipeThrough(counter).pipeThrough(new DecompressionStream("deflate"))).arrayBuffer();
}

/** @param {number} milliseconds @returns {Promise<void>} */
export function sleep(milliseconds) {
  return new Promise((resolve) => setTimeout(resolve, milliseconds));
}

/** Has the browser compile them on other threads, where it can. The player then finds them in the browser's cache.
 * @param {WebGL2RenderingContext} gl @param {Program[]} programs */
async function compileAhead(gl, programs) {
  const parallel = gl.getExtension("KHR_parallel_shader_compile");
  if (!parallel) return;
  const linked = programs.map(({ vertex, fragment }) => {
    const program = gl.createProgram();
    for (const stage of [gl.VERTEX_SHADER, gl.FRAGMENT_SHADER]) {
      const shader = gl.createShader(stage);
      if (!shader) break;
      gl.shaderSource(shader, stage === gl.VERTEX_SHADER ? vertex : fragment);
      gl.compileShader(shader);
      gl.attachShader(program, shader);
      gl.deleteShader(shader);
    }
    gl.linkProgram(program);
    return program;
  });
  for (const program of linked) {
    while (gl.getProgramParameter(program, parallel.COMPLETION_STATUS_KHR) === false) await sleep(20);
    gl.getProgramParameter(program, gl.LINK_STATUS); // which puts it in the cache
    gl.deleteProgram(program);
  }
}

export class WorkLoader {
  /** The work that is on its way, or -1. */
  current = -1;
  /** @type {Map<string, VideoClip>} */
  clips = new Map();
  /** @type {Map<number, Program[]>} */
  #later = new Map();
  /** What is left to do in a frame. @type {(() => void) | undefined} */
  #finish;

  /** @param {WebGL2RenderingContext} gl @param {(fault: unknown) => string} explain */
  constructor(gl, explain) {
    this.gl = gl;
    this.explain = explain;
  }

  /** Call it before each frame. Returns whether it has taken some of the frame's time.
   * @param {Player} player @param {number} inspected */
  update(player, inspected) {
    const later = this.#later.get(inspected);
    if (later && this.#later.delete(inspected)) void compileAhead(this.gl, later);
    const finish = this.#finish;
    if (finish) {
      this.#finish = undefined;
      this.current = -1;
      finish();
    }
    if (this.current < 0 && (this.current = player.wanted()) >= 0) void this.#fetch(player, this.current);
    return Boolean(finish);
  }

  /** @param {Player} player @param {number} work */
  async #fetch(player, work) {
    try {
      const { programs, videos } = player.add(work, await inflate(`works/${player.fileOf(work)}.bin`));
      for (const file of videos.filter((name) => !this.clips.has(name)))
        this.clips.set(file, await VideoClip.of(await (await request(file)).blob()));
      await compileAhead(this.gl, programs.filter(({ later }) => !later));
      this.#later.set(work, programs.filter(({ later }) => later));
      this.#finish = () => player.prepare(work);
    } catch (fault) {
      this.#finish = () => player.fail(work, this.explain(fault));
    }
  }
}
