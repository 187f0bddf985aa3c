/* global GAME_MODULES, Machine, Controls, DEBUG_KEY, Speaker, Tuner, byId, addElement, markChosen */
"use strict";

const TICK = 1 / 60; // seconds

/** The page: which game is shown, and the loop that runs it. */
class Playground {
  #machines;
  #tuner;
  #current = "lab";
  #paused = false;
  #lastTime = performance.now();
  #canvas = byId("screen", HTMLCanvasElement);
  #controls = new Controls(this.#canvas);
  #speaker = new Speaker();

  /** @param {Record<string, Machine>} machines */
  constructor(machines) {
    this.#machines = machines;
    this.#tuner = new Tuner(machines.lab);
    for (const name of Object.keys(machines)) {
      addElement(byId("games", HTMLElement), "button", { textContent: name, onclick: () => (location.hash = name) });
    }
    byId("pause", HTMLButtonElement).addEventListener("click", () => this.#setPaused(!this.#paused));
    byId("step", HTMLButtonElement).addEventListener("click", () => this.#step());
    this.#canvas.addEventListener("keydown", (event) => {
      if (event.code === "KeyP" && !event.repeat) this.#setPaused(!this.#paused);
      if (event.code === "Period") this.#step();
    });
    // After the mouse has used a control, the keys go back to the game. The keyboard's own focus is left alone.
    document.addEventListener("click", ({ target, detail }) => {
      if (detail > 0 && target instanceof Element && target.closest("button, input, .bar label")) this.#focus();
    });
    window.addEventListener("hashchange", () => this.#showGame());
    this.#showGame();
    requestAnimationFrame((time) => this.#frame(time));
  }

  #focus() {
    setTimeout(() => this.#canvas.focus({ preventScroll: true })); // after a label has passed the focus on
  }

  #showGame() {
    const wanted = location.hash.slice(1);
    this.#current = Object.hasOwn(this.#machines, wanted) ? wanted : "lab";
    markChosen(byId("games", HTMLElement), this.#current);
    document.body.classList.toggle("tuning", this.#current === "lab");
    this.#focus();
  }

  /** @param {boolean} paused */
  #setPaused(paused) {
    this.#paused = paused;
    byId("pause", HTMLButtonElement).ariaPressed = String(paused);
  }

  #step() {
    this.#setPaused(true);
    this.#update(TICK);
  }

  /** @param {number} seconds */
  #update(seconds) {
    const machine = this.#machines[this.#current];
    this.#controls.send(machine, seconds);
    machine.calls.web_update(seconds);
    if (byId("sound", HTMLInputElement).checked) this.#speaker.feed(machine);
  }

  /** @param {number} time in milliseconds */
  #frame(time) {
    const machine = this.#machines[this.#current];
    if (!this.#paused) this.#update(Math.max(time - this.#lastTime, 0) / 1000);
    this.#lastTime = time;

    machine.calls.web_key(DEBUG_KEY, Number(byId("debug", HTMLInputElement).checked));
    if (this.#paused) machine.calls.web_update(0); // no tick, but the game sees that key
    machine.draw(this.#canvas);
    const status = this.#current === "lab" ? this.#tuner.status() : machine.readText(machine.calls.web_summary());
    const output = byId("status", HTMLOutputElement);
    if (output.value !== status) output.value = status;
    requestAnimationFrame((next) => this.#frame(next));
  }
}

Promise.all(Object.keys(GAME_MODULES).map(async (name) => [name, await Machine.load(name)]))
  .then((machines) => new Playground(Object.fromEntries(machines)))
  .catch((error) => (byId("error", HTMLElement).textContent = `The playground could not start: ${error}`));
