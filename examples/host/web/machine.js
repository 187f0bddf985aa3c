/* exported Machine, fromBase64 */
"use strict";

/** @param {string} text */
function fromBase64(text) {
  return Uint8Array.from(atob(text), (letter) => letter.charCodeAt(0));
}

/** One game as a WebAssembly instance. Its calls are those of web.c, and any that the game exports. */
class Machine {
  /** @param {WebAssembly.Instance} instance */
  constructor(instance) {
    this.memory = /** @type {WebAssembly.Memory} */ (instance.exports.memory);
    this.calls = /** @type {Record<string, (...values: number[]) => number>} */ (instance.exports);
    this.calls.web_start();
  }

  /**
   * @param {string} base64 the module, which comes as text because a page opened as a file may not fetch
   */
  static async load(base64) {
    return new Machine((await WebAssembly.instantiate(fromBase64(base64))).instance);
  }

  /** @param {number} address of a C string */
  readText(address) {
    const bytes = new Uint8Array(this.memory.buffer, address);
    return new TextDecoder().decode(bytes.subarray(0, bytes.indexOf(0)));
  }

  /**
   * @param {number} address
   * @param {number} size which the text must fit
   * @param {string} text
   */
  writeText(address, size, text) {
    new Uint8Array(this.memory.buffer, address, size).set(new TextEncoder().encode(`${text}\0`));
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
