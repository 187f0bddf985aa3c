/* exported Controls, DEBUG_KEY */
"use strict";

/** The keys of host.h that are not letters or digits. @type {Record<string, number>} */
const NAMED_KEYS = { ArrowLeft: 1, ArrowRight: 2, ArrowUp: 3, ArrowDown: 4, Enter: 5, Click: 6, Space: 32 };
const DEBUG_KEY = "v".charCodeAt(0);

/** Buttons of the standard gamepad layout, by index. */
const PAD_BUTTONS = {
  0: "Space",
  2: "KeyX",
  7: "Click",
  9: "KeyR",
  12: "ArrowUp",
  13: "ArrowDown",
  14: "ArrowLeft",
  15: "ArrowRight",
};
const STICK_THRESHOLD = 0.5;
const STICK_POINTER_SPEED = 0.8; // screens a second

/** @param {string} code a KeyboardEvent's; gives 0 for a key that games do not have */
function hostKey(code) {
  const letter = /^(?:Key|Digit)(.)$/.exec(code);
  return letter ? letter[1].toLowerCase().charCodeAt(0) : (NAMED_KEYS[code] ?? 0);
}

/** @param {Gamepad} pad */
function padCodes(pad) {
  const codes = Object.entries(PAD_BUTTONS)
    .filter(([index]) => pad.buttons[Number(index)]?.pressed)
    .map(([, code]) => code);
  const [x, y] = pad.axes;
  if (Math.abs(x) > STICK_THRESHOLD) codes.push(x < 0 ? "ArrowLeft" : "ArrowRight");
  if (Math.abs(y) > STICK_THRESHOLD) codes.push(y < 0 ? "ArrowUp" : "ArrowDown");
  return codes;
}

/** The keyboard, mouse and gamepads, merged into the host's keys and pointer. */
class Controls {
  /** @type {Set<number>} */ #held = new Set();
  /** @type {Set<number>} pressed since the last frame, and perhaps already let go */ #tapped = new Set();
  /** @type {{x: number, y: number} | undefined} as shares of the screen */ #pointer;

  /** @param {HTMLCanvasElement} canvas */
  constructor(canvas) {
    canvas.addEventListener("keydown", (event) => {
      if (event.ctrlKey || event.metaKey || event.altKey || !hostKey(event.code)) return;
      event.preventDefault();
      this.#press(hostKey(event.code));
    });
    canvas.addEventListener("keyup", (event) => this.#held.delete(hostKey(event.code)));
    canvas.addEventListener("blur", () => this.#held.clear());
    canvas.addEventListener("pointerdown", () => this.#press(NAMED_KEYS.Click));
    window.addEventListener("pointerup", () => this.#held.delete(NAMED_KEYS.Click));
    canvas.addEventListener("pointermove", (event) => {
      this.#pointer = { x: event.offsetX / canvas.clientWidth, y: event.offsetY / canvas.clientHeight };
    });
  }

  /** @param {number} key */
  #press(key) {
    this.#held.add(key);
    this.#tapped.add(key);
  }

  /**
   * @param {Gamepad} pad
   * @param {number} seconds
   */
  #pointWithStick(pad, seconds) {
    const [, , x = 0, y = 0] = pad.axes;
    if (Math.hypot(x, y) < STICK_THRESHOLD / 2) return;
    const from = this.#pointer ?? { x: 0.5, y: 0.5 };
    /** @type {(at: number, tilt: number) => number} */
    const moved = (at, tilt) => Math.min(Math.max(at + tilt * STICK_POINTER_SPEED * seconds, 0), 1);
    this.#pointer = { x: moved(from.x, x), y: moved(from.y, y) };
  }

  /**
   * Tells the game what is held for its next frame.
   * @param {Machine} machine
   * @param {number} seconds
   */
  send(machine, seconds) {
    const pads = (navigator.getGamepads?.() ?? []).filter((pad) => pad !== null);
    const down = new Set([...this.#held, ...this.#tapped, ...pads.flatMap(padCodes).map(hostKey)]);
    this.#tapped.clear();
    for (let key = 1; key <= "z".charCodeAt(0); key++) machine.calls.web_key(key, Number(down.has(key)));
    for (const pad of pads) this.#pointWithStick(pad, seconds);
    if (this.#pointer) machine.calls.web_point(this.#pointer.x, this.#pointer.y);
  }
}
