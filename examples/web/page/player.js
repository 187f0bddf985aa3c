/* global Controls, Shell, byId */
/* exported Player */
"use strict";

/** The screen and the bar under it: pauses and steps the game, and sees that it gets the keys. */
class Player {
  #canvas = byId("screen", HTMLCanvasElement);
  #shell;

  /**
   * @param {Machine} machine
   * @param {{onPress: (code: string) => void, onFrame: () => void}} listeners
   */
  constructor(machine, { onPress, onFrame }) {
    const shell = new Shell(this.#canvas, machine);
    this.#shell = shell;
    shell.controls.listenToTouchKeys(byId("touch", HTMLElement));
    shell.controls.onPress = (code) => {
      if (code === "KeyP") this.setPaused(!shell.paused);
      if (code === "Period") this.#step();
      onPress(code);
    };
    shell.onFrame = () => {
      this.#readSwitches();
      this.#showWayBack();
      onFrame();
    };
    byId("pause", HTMLButtonElement).addEventListener("click", () => this.setPaused(!shell.paused));
    byId("step", HTMLButtonElement).addEventListener("click", () => this.#step());
    byId("restart", HTMLButtonElement).addEventListener("click", () => shell.controls.press("KeyR"));
    this.#returnKeysToGame();
  }

  /** @param {Machine} machine */
  show(machine) {
    this.#shell.machine = machine;
  }

  /** @param {boolean} paused */
  setPaused(paused) {
    this.#shell.paused = paused;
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
    this.#shell.step();
  }

  #readSwitches() {
    this.#shell.latched = byId("debug", HTMLInputElement).checked ? ["KeyV"] : [];
    this.#shell.muted = !byId("sound", HTMLInputElement).checked;
  }

  /** Says how to get back to playing, while the keys go elsewhere. */
  #showWayBack() {
    const draggingSlider = document.activeElement?.matches(":active:not(textarea)");
    const playing = document.hasFocus() && (Controls.haveKeys(this.#canvas) || draggingSlider);
    byId("away", HTMLElement).hidden = Boolean(playing);
  }
}
