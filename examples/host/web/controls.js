/* exported Controls */
"use strict";

/** The keys of host.h that are not letters or digits. @type {Record<string, number>} */
const NAMED_KEYS = { ArrowLeft: 1, ArrowRight: 2, ArrowUp: 3, ArrowDown: 4, Enter: 5, Click: 6, Space: 32 };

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

/**
 * As in the other back ends, a key is the Latin letter that it types, or else the key at its place on a US keyboard.
 * @param {KeyboardEvent} event
 */
function codeOf({ key, code }) {
  if (key === ".") return "Period";
  return /^[a-z]$/i.test(key) ? `Key${key.toUpperCase()}` : code;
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

/** The keyboard, mouse, fingers and gamepads, merged into the host's keys and pointer. Keys go by their codes. */
class Controls {
  /** @type {(code: string) => void} hears each new press that is meant for the game */ onPress = () => {};
  /** @type {Map<string | number, string>} by what holds it: a key's own code, or a pointer's id */ #held = new Map();
  /** @type {Set<string>} pressed since the last frame, and perhaps already let go */ #tapped = new Set();
  /** @type {Set<string>} held on a gamepad at the last frame */ #onPads = new Set();
  /** @type {{x: number, y: number} | undefined} as shares of the screen */ #pointer;

  /** @param {HTMLCanvasElement} canvas */
  constructor(canvas) {
    this.#listenToKeyboard(canvas);
    this.#listenToPointer(canvas);
    for (const type of /** @type {const} */ (["pointerup", "pointercancel"])) {
      window.addEventListener(type, (event) => this.#held.delete(event.pointerId));
    }
  }

  /** @param {HTMLCanvasElement} canvas gives whether the keys go to the game: they do unless a control has them */
  static haveKeys(canvas) {
    return document.activeElement === canvas || document.activeElement === document.body;
  }

  /** @param {HTMLCanvasElement} canvas */
  #listenToKeyboard(canvas) {
    window.addEventListener("keydown", (event) => {
      if (!Controls.haveKeys(canvas) || event.ctrlKey || event.metaKey || event.altKey) return;
      const code = codeOf(event);
      if (hostKey(code)) event.preventDefault();
      const repeatActs = code === "Period"; // in the playground, holding it steps on and on
      if (!event.repeat || repeatActs) this.press(code);
      this.#held.set(event.code, code);
    });
    window.addEventListener("keyup", (event) => this.#held.delete(event.code));
    window.addEventListener("blur", () => this.#held.clear());
  }

  /** @param {HTMLCanvasElement} canvas */
  #listenToPointer(canvas) {
    /** @param {PointerEvent} event */
    const point = (event) => {
      this.#pointer = { x: event.offsetX / canvas.clientWidth, y: event.offsetY / canvas.clientHeight };
    };
    canvas.addEventListener("pointermove", point);
    canvas.addEventListener("pointerdown", (event) => {
      point(event); // a finger lands without having moved there
      this.#hold(event.pointerId, "Click");
    });
  }

  /**
   * A finger holds the key that is under it, so that a thumb can roll from left to right.
   * @param {HTMLElement} touchKeys holds a button with a data-code for each key
   */
  listenToTouchKeys(touchKeys) {
    /** @param {PointerEvent} event */
    const touch = ({ buttons, clientX, clientY, pointerId }) => {
      const under = document.elementFromPoint(clientX, clientY);
      const code = buttons && under instanceof HTMLElement ? under.dataset.code : undefined;
      if (code) this.#hold(pointerId, code);
      else this.#held.delete(pointerId);
    };
    touchKeys.addEventListener("pointerdown", touch);
    touchKeys.addEventListener("pointermove", touch);
    touchKeys.addEventListener("contextmenu", (event) => event.preventDefault()); // a long press is a held key
  }

  /**
   * @param {number} pointerId
   * @param {string} code
   */
  #hold(pointerId, code) {
    if (this.#held.get(pointerId) !== code) this.press(code);
    this.#held.set(pointerId, code);
  }

  /** @param {string} code of a key that is down for at least the next frame */
  press(code) {
    this.#tapped.add(code);
    this.onPress(code);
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
   * @param {string[]} latched codes that a switch on the page holds down
   */
  send(machine, seconds, latched) {
    const pads = (navigator.getGamepads?.() ?? []).filter((pad) => pad !== null);
    const onPads = new Set(pads.flatMap(padCodes));
    for (const code of onPads) if (!this.#onPads.has(code)) this.press(code);
    this.#onPads = onPads;

    const down = new Set([...this.#held.values(), ...this.#tapped, ...onPads, ...latched].map(hostKey));
    this.#tapped.clear();
    for (let key = 1; key <= "z".charCodeAt(0); key++) machine.calls.web_key(key, Number(down.has(key)));
    for (const pad of pads) this.#pointWithStick(pad, seconds);
    if (this.#pointer) machine.calls.web_point(this.#pointer.x, this.#pointer.y);
  }
}
