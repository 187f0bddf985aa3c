/* global Controls, Speaker, byId */
/* exported Player, TICK */
"use strict";

const TICK = 1 / 60; // seconds

/** The screen and the bar under it: runs one game, pauses and steps it, and sees that it gets the keys. */
class Player {
  #machine;
  #controls;
  #paused = false;
  #lastTime = performance.now();
  #canvas = byId("screen", HTMLCanvasElement);
  #speaker = new Speaker();

  /**
   * @param {Machine} machine
   * @param {{onPress: (code: string) => void, onFrame: () => void}} listeners
   */
  constructor(machine, { onPress, onFrame }) {
    this.#machine = machine;
    this.#controls = new Controls(this.#canvas, byId("touch", HTMLElement), (code) => {
      if (code === "KeyP") this.setPaused(!this.#paused);
      if (code === "Period") this.#step();
      onPress(code);
    });
    byId("pause", HTMLButtonElement).addEventListener("click", () => this.setPaused(!this.#paused));
    byId("step", HTMLButtonElement).addEventListener("click", () => this.#step());
    byId("restart", HTMLButtonElement).addEventListener("click", () => this.#controls.press("KeyR"));
    this.#returnKeysToGame();

    /** @param {number} time */
    const loop = (time) => {
      this.#frame(time);
      onFrame();
      requestAnimationFrame(loop);
    };
    requestAnimationFrame(loop);
  }

  /** @param {Machine} machine */
  show(machine) {
    this.#machine = machine;
  }

  /** @param {boolean} paused */
  setPaused(paused) {
    this.#paused = paused;
    byId("pause", HTMLButtonElement).ariaPressed = String(paused);
  }

  /** On Escape, and after the mouse has used a control that takes no typing. The keyboard's own focus is left alone. */
  #returnKeysToGame() {
    document.addEventListener("keydown", (event) => {
      if (event.key !== "Escape") return;
      this.#canvas.focus({ preventScroll: true });
      this.#canvas.scrollIntoView({ block: "nearest" });
    });
    document.addEventListener("click", ({ detail }) => {
      const byMouse = detail > 0;
      if (!byMouse) return;
      // Later, when a label has passed the focus on.
      setTimeout(() => {
        const takesNoTyping = document.activeElement?.matches("button, summary, [type=range], [type=checkbox]");
        if (takesNoTyping) this.#canvas.focus({ preventScroll: true });
      });
    });
  }

  #step() {
    this.setPaused(true);
    this.#update(TICK);
  }

  /** @param {number} seconds */
  #update(seconds) {
    this.#controls.send(this.#machine, seconds, byId("debug", HTMLInputElement).checked ? ["KeyV"] : []);
    this.#machine.calls.web_update(seconds);
    if (seconds > 0 && byId("sound", HTMLInputElement).checked) this.#speaker.feed(this.#machine);
  }

  /**
   * A paused game gets frames of no length. It runs no tick, but sees its keys, so that it can restart.
   * @param {number} time in milliseconds
   */
  #frame(time) {
    this.#update(this.#paused ? 0 : Math.max(time - this.#lastTime, 0) / 1000);
    this.#lastTime = time;
    this.#machine.draw(this.#canvas);
    const draggingSlider = document.activeElement?.matches(":active:not(textarea)");
    const playing = document.hasFocus() && (Controls.haveKeys(this.#canvas) || draggingSlider);
    byId("away", HTMLElement).hidden = Boolean(playing);
  }
}
