// Decides between the player and the catalogue. It is no module, since a browser runs none from a local file.
"use strict";

(() => {
  const root = document.documentElement;

  /** @param {string} why */
  function showCatalogue(why) {
    root.className = "";
    root.dataset.state = "catalogue";
    const reason = document.getElementById("why");
    if (reason) reason.textContent = why;
  }

  async function start() {
    if (location.protocol === "file:") {
      showCatalogue("A browser lets you walk among these works only if a web server hands it this folder.\n" +
        "Put the folder on any file host, or run  python3 -m http.server  in it, and open http://localhost:8000/");
      return;
    }
    const gl = document.querySelector("canvas")?.getContext("webgl2",
      { alpha: false, antialias: false, depth: false, powerPreference: "high-performance" });
    if (!gl?.getExtension("EXT_color_buffer_float")) {
      showCatalogue("This browser lacks WebGL 2, or has it switched off. With it, you could walk among these works.");
      return;
    }
    try {
      await (await import("./visit.js")).visit(gl);
    } catch (fault) {
      showCatalogue(`The walk cannot go on: ${fault instanceof Error ? fault.message : "the player has failed"}.`);
    }
  }

  root.className = "loading";
  root.dataset.state = "loading";
  document.addEventListener("DOMContentLoaded", start);
})();
