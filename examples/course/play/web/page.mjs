// Plays the WebAssembly module that play.sh puts into the page.

/**
 * What the host's web back end exports.
 * @typedef {object} Game
 * @property {WebAssembly.Memory} memory
 * @property {() => void} web_start
 * @property {(seconds: number) => void} web_update
 * @property {() => number} web_draw returns the address of the pixels
 * @property {(key: number, down: boolean) => void} web_key
 * @property {() => void} web_release_keys
 */

const bytes = Uint8Array.from(atob(document.getElementById("module")?.textContent ?? ""), (c) => c.charCodeAt(0));
const game = /** @type {Game} */ ((await WebAssembly.instantiate(bytes)).instance.exports);
const canvas = /** @type {HTMLCanvasElement} */ (document.querySelector("canvas"));

/** @type {Record<string, number>} */
const namedKeys = { ArrowLeft: 1, ArrowRight: 2, ArrowUp: 3, ArrowDown: 4, Enter: 5 }; // as in host.h

/** @param {KeyboardEvent} event */
function onKey(event) {
  const key = namedKeys[event.key] ?? (/^[a-z0-9 ]$/i.test(event.key) && event.key.toLowerCase().charCodeAt(0));
  if (!key || event.ctrlKey || event.metaKey) return;
  event.preventDefault();
  game.web_key(key, event.type === "keydown");
}

/**
 * @param {number} now in milliseconds
 * @param {number} before the same, at the last frame
 */
function frame(now, before) {
  game.web_update((now - before) / 1000);
  const pixels = new Uint8ClampedArray(game.memory.buffer, game.web_draw(), canvas.width * canvas.height * 4);
  canvas.getContext("2d")?.putImageData(new ImageData(pixels, canvas.width), 0, 0);
  requestAnimationFrame((next) => frame(next, now));
}

addEventListener("keydown", onKey);
addEventListener("keyup", onKey);
addEventListener("blur", () => game.web_release_keys());
game.web_start();
requestAnimationFrame((now) => frame(now, now));
