// A video that follows a work's clock. It plays while the clock runs, and seeks when that jumps or stands.

const MOST_DRIFT = 0.4; // seconds

export class VideoClip {
  behind = true;
  #video;
  #pen;
  #asked = NaN;
  #shown = NaN;
  #idleTimer = 0;

  /** @param {HTMLVideoElement} video */
  constructor(video) {
    this.#video = video;
    this.#pen = document.createElement("canvas").getContext("2d", { willReadFrequently: true });
  }

  /** It is held whole in memory, since not every file host lets a browser seek in a file.
   * @param {Blob} file @returns {Promise<VideoClip>} */
  static of(file) {
    return new Promise((resolve, reject) => {
      const video = Object.assign(document.createElement("video"), { muted: true, loop: true, playsInline: true });
      video.onloadedmetadata = () => resolve(new VideoClip(video));
      video.onerror = () => reject(new Error("this browser cannot play its video"));
      video.src = URL.createObjectURL(new Blob([file], { type: "video/mp4" }));
    });
  }

  /** @param {number} time @param {number} width @param {number} height */
  frameAt(time, width, height) {
    const video = this.#video;
    if (time !== this.#asked) this.#follow(time);
    this.behind = video.seeking || !video.paused || video.readyState < video.HAVE_CURRENT_DATA;
    if (video.seeking || video.readyState < video.HAVE_CURRENT_DATA || video.currentTime === this.#shown || !this.#pen) return null;

    this.#shown = video.currentTime;
    if (this.#pen.canvas.width !== width || this.#pen.canvas.height !== height) Object.assign(this.#pen.canvas, { width, height });
    this.#pen.drawImage(video, 0, 0);
    return this.#pen.getImageData(0, 0, width, height).data;
  }

  /** @param {number} time */
  #follow(time) {
    const video = this.#video;
    const runs = time > this.#asked && time - this.#asked < 1;
    const within = (time + 0.001) % video.duration;
    const drift = Math.abs(video.currentTime - within);
    this.#asked = time;
    if (!runs || (!video.seeking && Math.min(drift, video.duration - drift) > MOST_DRIFT)) video.currentTime = within;
    if (runs && video.paused) video.play().catch(() => undefined); // A phone that saves power refuses, and it then only seeks.

    clearTimeout(this.#idleTimer);
    this.#idleTimer = setTimeout(() => {
      if (!video.paused) video.currentTime = within;
      video.pause();
    }, 1000 * MOST_DRIFT);
  }
}
