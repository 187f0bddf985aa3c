/* global GAME_MODULES */
/* exported Machine */
"use strict";

/** One game as a WebAssembly instance. Its calls are those of host/web.c and, for the lab, of lab.c. */
class Machine {
  /** @param {WebAssembly.Instance} instance */
  constructor(instance) {
    this.memory = /** @type {WebAssembly.Memory} */ (instance.exports.memory);
    this.calls = /** @type {Record<string, (...values: number[]) => number>} */ (instance.exports);
    this.calls.web_start();
  }

  /**
   * The modules are text in a script, because a page opened as a file may not fetch.
   * @param {string} name
   */
  static async load(name) {
    const bytes = Uint8Array.from(atob(GAME_MODULES[name]), (letter) => letter.charCodeAt(0));
    return new Machine((await WebAssembly.instantiate(bytes)).instance);
  }

  /** @param {number} address of a C string */
  readText(address) {
    const bytes = new Uint8Array(this.memory.buffer, address);
    return new TextDecoder().decode(bytes.subarray(0, bytes.indexOf(0)));
  }

  /**
   * Returns false, and writes nothing, if the text does not fit.
   * @param {number} address
   * @param {number} size
   * @param {string} text
   */
  writeText(address, size, text) {
    const bytes = new TextEncoder().encode(`${text}\0`);
    if (bytes.length > size) return false;
    new Uint8Array(this.memory.buffer, address, size).set(bytes);
    return true;
  }

  /** @param {HTMLCanvasElement} canvas of the size that web_draw fills */
  draw(canvas) {
    const pixels = new Uint8ClampedArray(this.memory.buffer, this.calls.web_draw(), 4 * canvas.width * canvas.height);
    canvas.getContext("2d")?.putImageData(new ImageData(pixels, canvas.width), 0, 0);
  }

  /** @param {number} count */
  mix(count) {
    return new Float32Array(this.memory.buffer, this.calls.web_mix(count), count);
  }
}
